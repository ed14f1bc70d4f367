import { chmodSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };
import { icons } from './scripts/icons.ts';
import { largeFiles } from './scripts/large-files.ts';
import { nativeRuntime } from './scripts/native-runtime.ts';
import { notices } from './scripts/notices.ts';
import { CONTENT_SECURITY_POLICY } from './src/lib/security-headers.ts';

/** For the first visit to a host that cannot set headers. */
const policyTag: Plugin = {
  name: 'policy-tag',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
    },
  ],
};

/** The update page must fetch nothing, and a browser fetches a manifest and its icon unasked. */
const quietUpdatePage: Plugin = {
  name: 'quiet-update-page',
  enforce: 'post',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) =>
      path === '/update.html' ? html.replace(/<link rel="manifest".*?>/, '') : html,
  },
};

/** What any page that runs the detector needs. The tests' own page shares it. */
export const detectorConfig: UserConfig = {
  base: './',
  // The runtime's .wasm files come from `largeFiles`, not from the bundler.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  worker: { format: 'es' },
};

const app = (): UserConfig => ({
  ...detectorConfig,
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rolldownOptions: { input: ['index.html', 'update.html'] },
  },
  plugins: [
    react(),
    policyTag,
    largeFiles(),
    notices('licences.txt', 'app'),
    icons([180, 192, 512]),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/sw',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,mjs,css,svg,png,txt}'],
        rollupFormat: 'iife',
      },
      manifest: {
        name: 'Leaf Scout',
        short_name: 'Leaf Scout',
        description: project.description,
        display: 'standalone',
        theme_color: '#10160f',
        background_color: '#10160f',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    quietUpdatePage,
  ],
});

const commandLine: UserConfig = {
  publicDir: false,
  plugins: [
    nativeRuntime,
    notices('licences.txt', 'command line'),
    { name: 'executable', closeBundle: () => chmodSync('dist/cli/main.js', 0o755) },
  ],
  ssr: { noExternal: true, external: Object.keys(project.dependencies) },
  build: {
    outDir: 'dist/cli',
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/scan-process.ts'],
      output: { chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : app()));
