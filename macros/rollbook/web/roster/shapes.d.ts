/** What rollbook_dice/roster.py takes and gives. */

export interface Item { offer?: string; unlisted?: string; name?: string; price?: string; upgrades?: string[] }
export interface Member { type: string; name?: string; price?: string; options: string[]; items: Item[] }
export interface Roster { group: string; name?: string; budget?: string; allowance?: boolean; members: Member[] }

export interface Named { id: string; label: string }
export interface Extra extends Named { price: number; taken: boolean }
export interface Line { label: string; link: string | null; price: number; list_price: number | null }
export interface PricedItem extends Line { note: string; upgrades: Extra[] }
export interface PricedMember extends Line {
  id: string;
  name: string;
  category: string;
  total: number;
  stats: Record<string, string>;
  kit: Named[];
  options: Extra[];
  items: PricedItem[];
}
export interface Notice { text: string; rule: Named; member: number | null; unsettled: boolean }
export interface Review {
  roster: Roster;
  packed: string;
  group: Named;
  budget: number;
  spent: number;
  left: number;
  allowance: { used: number; left: number } | null;
  members: PricedMember[];
  notices: Notice[];
  borrowed: Record<string, Named[]>;
  house: Named[];
}

export interface Game {
  words: { group: string; member: string; currency: string };
  budget: number;
  allowance: (Named & { size: number }) | null;
  groups: Named[];
}
export interface MemberType extends Named { link: string | null; category: string; list_price: number | null }
export interface Offer extends Named { link: string | null; price: number; note: string; refusal: string }
export interface Offers { sections: { title: string; offers: Offer[] }[]; unlisted: Named[] }
