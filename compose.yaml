# Council on PostgreSQL. Its settings go in a file named .env: see docs/operators/installing.md.
name: council

services:
  council:
    build: .
    # Always built here, and never pulled from a registry.
    pull_policy: build
    restart: unless-stopped
    init: true
    # Longer than Council takes to stop at its slowest.
    stop_grace_period: 35s
    env_file: .env
    environment:
      DATABASE_URL: postgres://council@postgres/council
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      # Holds the generated secret, without which the database cannot be opened.
      - council:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: council
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that sets up a new database listens on its socket alone.
      test: pg_isready --host 127.0.0.1 --username council
      interval: 5s
      retries: 24

volumes:
  council:
  postgres:
