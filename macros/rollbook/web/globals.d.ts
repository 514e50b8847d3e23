/** What the build puts in front of boot.js: see site/scripts.py. */
declare const rollbookSite: {
  name: string;
  public: string;
  serving: boolean;
  edition: string;
  house: string[];
  dice: string[];
  editions: Record<string, { name: string; short: string }>;
  sets: Record<string, { name: string; summary?: string }>;
  rules: Record<string, { name: string; sets: string[] }>;
};
declare const rollbookData: Map<string, any>;
declare var rollbookEngine: object | undefined;
