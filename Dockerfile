FROM node:24-bookworm-slim AS package
WORKDIR /checkout
COPY . .
RUN npm pack --pack-destination /tmp

# Not Alpine: the embedded database's lock needs glibc.
FROM node:24-bookworm-slim
RUN --mount=from=package,source=/tmp,target=/package \
  npm install --global --ignore-scripts /package/council-*.tgz \
  && npm cache clean --force \
  && install --directory --owner node --group node --mode 700 /data

USER node
ENV HOST=0.0.0.0 PORT=3000 COUNCIL_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:$PORT/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["council"]
CMD ["serve"]
