import type { Manifest, ModelPack, StoredFile } from '../domain/manifest.ts';
import { graphsOf } from '../domain/model.ts';
import { Problem } from '../domain/problem.ts';
import { ASSETS, AssetStore } from './assets.ts';
import type { AssetRole } from './backends.ts';

/** Graphs by their hashes: the built-in ones, and those of the user's own model. */
export class ModelStore {
  private readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  async read({ sha256 }: Pick<StoredFile, 'sha256'>): Promise<Uint8Array> {
    const own = await (await this.cache()).match(this.urlOf(sha256));
    if (own) return new Uint8Array(await own.arrayBuffer());
    const role = (Object.keys(ASSETS) as AssetRole[]).find(
      (each) => ASSETS[each].sha256 === sha256,
    );
    if (!role) throw new Problem('model-lost');
    return new AssetStore(this.root).read(role);
  }

  async holds(model: Manifest): Promise<boolean> {
    const held = (await (await this.cache()).keys()).map(({ url }) => url);
    return this.urlsOf(model).every((url) => held.includes(url));
  }

  async add({ graphs }: ModelPack): Promise<void> {
    for (const [sha256, content] of graphs) {
      await (await this.cache()).put(this.urlOf(sha256), new Response(content)).catch((cause) => {
        throw new Problem('storage-full', '', { cause });
      });
    }
  }

  async keepOnly(model: Manifest | undefined): Promise<void> {
    const cache = await this.cache();
    const kept = model ? this.urlsOf(model) : [];
    for (const request of await cache.keys()) {
      if (!kept.includes(request.url)) await cache.delete(request);
    }
  }

  private urlsOf({ passes }: Manifest): string[] {
    return graphsOf(passes.still, passes.live).map(({ sha256 }) => this.urlOf(sha256));
  }

  private urlOf(sha256: string): string {
    return new URL(`own-model/${sha256}`, this.root).href;
  }

  private cache(): Promise<Cache> {
    return caches.open(`leaf-scout-own-model ${this.root}`);
  }
}
