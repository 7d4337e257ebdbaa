// A model file (GGUF 3, llama architecture) that says the same thing to any prompt, so that a real server can run with
// no download. Its one layer is all zeros, which leaves a table from each token to the next.

const WIDTH = 64;
const ALIGNMENT = 32;
const VALUE = { u32: 4, i32: 5, f32: 6, string: 8, array: 9 };
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 };
const END_OF_TEXT = 2;

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const write = {
  u32: (value) => bytesOf(Uint32Array.of(value)),
  i32: (value) => bytesOf(Int32Array.of(value)),
  f32: (value) => bytesOf(Float32Array.of(value)),
  string: (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]),
};

function field([key, [type, value]]) {
  const body = Array.isArray(value)
    ? [write.u32(VALUE.array), write.u32(VALUE[type]), u64(value.length), ...value.map(write[type])]
    : [write.u32(VALUE[type]), write[type](value)];
  return Buffer.concat([write.string(key), ...body]);
}

/** `tensors` maps a name to `[shape, values]`, with zeros by default. Each is a whole number of alignments long. */
function gguf(fields, tensors) {
  const head = [Buffer.from('GGUF'), write.u32(3), u64(Object.keys(tensors).length), u64(Object.keys(fields).length)];
  head.push(...Object.entries(fields).map(field));
  const data = [];
  let offset = 0;
  for (const [name, [shape, values = new Float32Array(shape[0] * shape[1])]] of Object.entries(tensors)) {
    head.push(write.string(`${name}.weight`), write.u32(shape.length), ...shape.map(u64), write.u32(0), u64(offset));
    data.push(bytesOf(values));
    offset += values.byteLength;
  }
  const header = Buffer.concat(head);
  return Buffer.concat([header, Buffer.alloc(-header.length & (ALIGNMENT - 1)), ...data]);
}

/** Says each of `pieces` as one token. They must differ, and be too long for a prompt to be split into them. */
export function parrotModel(pieces, { isEndless = false } = {}) {
  const vocabulary = [
    ['<unk>', TOKEN.unknown],
    ['<s>', TOKEN.control],
    ['</s>', TOKEN.control],
    ...Array.from({ length: 256 }, (_, byte) => [`<0x${Buffer.of(byte).toString('hex').toUpperCase()}>`, TOKEN.byte]),
    ['▁', TOKEN.normal],
    ...pieces.map((piece) => [piece.replaceAll(' ', '▁'), TOKEN.normal]),
  ];
  const size = vocabulary.length;
  const first = size - pieces.length;

  // Dimension 0 stands for any token of the prompt, and dimension n for the nth piece.
  const [embedding, output] = [new Float32Array(size * WIDTH), new Float32Array(size * WIDTH)];
  for (let token = 0; token < size; token++) embedding[token * WIDTH + Math.max(0, token - first + 1)] = 1;
  const successors = [...pieces.map((_, index) => first + index), isEndless ? first : END_OF_TEXT];
  successors.forEach((token, dimension) => (output[token * WIDTH + dimension] = 10));

  const norm = [[WIDTH], new Float32Array(WIDTH).fill(1)];
  const zeros = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'];
  return gguf(
    {
      'general.architecture': ['string', 'llama'],
      'llama.context_length': ['u32', 8192],
      'llama.embedding_length': ['u32', WIDTH],
      'llama.feed_forward_length': ['u32', WIDTH],
      'llama.block_count': ['u32', 1],
      'llama.attention.head_count': ['u32', 1],
      'llama.attention.layer_norm_rms_epsilon': ['f32', 1e-5],
      'tokenizer.ggml.model': ['string', 'llama'],
      'tokenizer.ggml.tokens': ['string', vocabulary.map(([text]) => text)],
      'tokenizer.ggml.token_type': ['i32', vocabulary.map(([, type]) => type)],
      'tokenizer.ggml.scores': ['f32', vocabulary.map(() => 0)],
      'tokenizer.ggml.eos_token_id': ['u32', END_OF_TEXT],
    },
    {
      token_embd: [[WIDTH, size], embedding],
      output: [[WIDTH, size], output],
      output_norm: norm,
      'blk.0.attn_norm': norm,
      'blk.0.ffn_norm': norm,
      ...Object.fromEntries(zeros.map((name) => [`blk.0.${name}`, [[WIDTH, WIDTH]]])),
    },
  );
}
