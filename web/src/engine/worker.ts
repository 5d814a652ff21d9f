// Runs the engine off the page's thread. The first message has the translations, or null for English.
import create from "@wasm/engine.mjs";
import packed from "@wasm/engine.wasm?packed";
import { strToU8 } from "fflate";
import { type Translations, Translator } from "../i18n/translator";
import { answerer } from "./load";
import type { WorkerMessage } from "./types";

const send = (message: WorkerMessage) => postMessage(message);

function unpack(): Promise<ArrayBuffer> {
  const stream = new Response(strToU8(atob(packed), true)).body;
  return new Response(stream?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(translations: Translations | null): Promise<void> {
  const answer = answerer(
    await create({
      wasmBinary: await unpack(),
      translator: translations ? new Translator(translations) : undefined,
      onProgress: (unit, done, total) => send({ progress: { unit, done, total } }),
    }),
  );
  self.onmessage = (event: MessageEvent<string>) => send({ answer: answer(event.data) });
  send({ ready: true });
}

self.onmessage = (event: MessageEvent<Translations | null>) =>
  start(event.data).catch((error) => send({ crash: String(error) }));
