// Tells the files that the runtime or the browser decodes. The importer tells all other kinds apart.

/** It starts with its own size, which can look like the start of anything. */
const isAseprite = (bytes: Uint8Array) => bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes[132] === 0xfa;

/** As text. Without zeros, UTF-16 looks like ASCII. */
export const startOf = (bytes: Uint8Array) =>
  isAseprite(bytes) ? '' : String.fromCharCode(...bytes.subarray(0, 256)).replaceAll('\0', '');

export const isPng = (bytes: Uint8Array) => startOf(bytes).startsWith('\x89PNG');

/** What an iPhone's camera saves. It starts as an MP4 sound does, but for its brand. */
export const isHeic = (bytes: Uint8Array) => /^.ftyp(he[iv][cxms]|m[is]f[12])/s.test(startOf(bytes));

/** JPEG, WebP, GIF, AVIF and HEIC, which only the browser can decode. */
export const isOtherPicture = (bytes: Uint8Array) =>
  isHeic(bytes) || /^(\xff\xd8\xff|RIFF.{1,4}WEBP|GIF8|.ftypavi)/s.test(startOf(bytes));

// WAV, Ogg, FLAC, MP3 with and without a tag, AAC, MP4 and WebM. A UTF-16 mark looks like an MP3 frame, but is not.
// eslint-disable-next-line no-control-regex
const sound = /^(RIFF.{0,4}WAVE|OggS|fLaC|ID3|\xff[\xe0-\xfd]|.{1,2}ftyp|\x1aE\xdf\xa3)/s;

export const isSound = (bytes: Uint8Array) => sound.test(startOf(bytes)) && !isOtherPicture(bytes);

/** A guess from the name, for before the file has come. It spares the picture or sound that a script serves. */
export const mayNeedImporter = (path: string) => /\.(json|xml|tm[xj]|ase(prite)?|ldtk|world|fnt)($|[?#])/i.test(path);
