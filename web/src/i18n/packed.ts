// How the page holds its catalogues: each is a data element of deflated JSON in base64, so that only the one in use is
// ever unpacked. The messages' keys stand once, in an element of their own.
import { inflateSync, strFromU8, strToU8 } from "fflate";
import type { Language } from "./languages";
import type { Translations } from "./translator";

/** Its value is a language's code, or else KEYS. */
export const ATTRIBUTE = "data-catalogue";
export const KEYS = "keys";

export interface PackedCatalogue {
  pluralForms: string;
  /** Each message's forms, in the order of the keys. A message that has no translation has none. */
  forms: string[][];
}

function unpack<Content>(name: string): Content {
  const packed = document.querySelector(`[${ATTRIBUTE}="${name}"]`)?.textContent ?? "";
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
}

export function unpackTranslations({ code, locale }: Language): Translations {
  const { pluralForms, forms } = unpack<PackedCatalogue>(code);
  const entries = unpack<string[]>(KEYS).map((key, index) => [key, forms[index] ?? []]);
  return { locale, pluralForms, messages: Object.fromEntries(entries) };
}
