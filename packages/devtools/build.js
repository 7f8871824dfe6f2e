import { execSync } from 'node:child_process'
import { cp, rm, writeFile } from 'node:fs/promises'
import { build } from 'esbuild'

const common = {
  bundle: true,
  format: 'esm',
  charset: 'utf8',
  target: 'es2022',
  conditions: ['stockpilot-source'],
}

/** The panel carries its own React and its styles, so that it suits a page of any framework. */
async function buildPanel() {
  const panel = (styles) => ({
    ...common,
    entryPoints: ['src/panel/mount.tsx'],
    outfile: 'dist/panel.js',
    minify: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"production"', PANEL_STYLES: JSON.stringify(styles) },
  })
  const output = async (styles, extension) =>
    (await build(panel(styles))).outputFiles.find(({ path }) => path.endsWith(extension)).text
  return output(await output('', '.css'), '.js')
}

const buildLayer = (format, outdir, panelPath) =>
  build({
    ...common,
    entryPoints: ['src/index.ts', 'src/production.ts'],
    format,
    outdir,
    // Neutral, so that NODE_ENV is left for the app's own bundler.
    platform: 'neutral',
    external: ['@stockpilot/hooks'],
    plugins: [
      {
        name: 'panel',
        setup: (esbuild) =>
          esbuild.onResolve({ filter: /^#panel$/ }, () => ({ path: panelPath, external: true })),
      },
    ],
  })

await rm('dist', { recursive: true, force: true })
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' })
await cp('dist/types', 'dist/cjs/types', { recursive: true })
await writeFile('dist/cjs/package.json', '{ "type": "commonjs" }\n')
await writeFile('dist/panel.js', await buildPanel())
await buildLayer('esm', 'dist', './panel.js')
await buildLayer('cjs', 'dist/cjs', '../panel.js')
await build({ ...common, entryPoints: ['src/command/main.ts'], outfile: 'dist/command.js', platform: 'node' })
