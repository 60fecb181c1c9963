/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run typecheck` does this, for every workspace.
  typescript: { ignoreBuildErrors: true },
};
