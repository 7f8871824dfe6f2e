import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { type BuildOptions, build } from 'esbuild'

export const BENCH_FOLDER = fileURLToPath(new URL('..', import.meta.url))

/**
 * Compiles a file of this package for plain Node, and gives the path of the result. It imports the built SDK,
 * and runs with no loader to slow it.
 */
export async function compile(entry: string): Promise<string> {
  const outfile = `${BENCH_FOLDER}dist/${entry.replace(/\.ts$/, '.js')}`
  const entryPoints = [`${BENCH_FOLDER}src/${entry}`]
  await build({ entryPoints, outfile, bundle: true, format: 'esm', packages: 'external', tsconfigRaw: {} })
  return outfile
}

/** Bundles source text for a browser, as an app's production build would. */
export async function bundle(
  contents: string,
  resolveDir = BENCH_FOLDER,
  options?: BuildOptions,
): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    tsconfigRaw: {},
    ...options,
    write: false,
  })
  return outputFiles[0]?.text ?? ''
}

/** In kB of 1,000 bytes. */
export const gzippedSize = (code: string): number => gzipSync(code, { level: 9 }).length / 1000
