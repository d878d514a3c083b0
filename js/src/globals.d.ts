// Both are filled in by build.mjs.
declare const PICTURES: Record<string, string>;
declare const STYLES: string;
