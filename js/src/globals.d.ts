// Both are filled in by build.mjs.
declare const PICTURES: Record<string, string>;
declare const STYLES: string;

// esbuild bundles every file that the path could name.
declare function require<Module>(path: string): Module;
