"""T5-small in CTranslate2, run by the Python of an environment that has `ctranslate2` and `tokenizers`.

Answers each line of input, a JSON list of a source and a reference, with the processor and clock seconds taken.
"""

import json
import sys
import time

import ctranslate2
import tokenizers


def main(model: str) -> None:
    translator = ctranslate2.Translator(model, device="cpu", compute_type="int8", intra_threads=1)
    tokenizer = tokenizers.Tokenizer.from_file(f"{model}/tokenizer.json")
    for source, reference in map(json.loads, sys.stdin):
        length = len(tokenizer.encode(reference, add_special_tokens=False))
        processor, clock = time.process_time(), time.perf_counter()
        (result,) = translator.translate_batch(
            [tokenizer.encode(source).tokens], beam_size=1, min_decoding_length=length, max_decoding_length=length
        )
        tokenizer.decode([tokenizer.token_to_id(token) for token in result.hypotheses[0]])
        seconds = time.process_time() - processor, time.perf_counter() - clock
        if len(result.hypotheses[0]) != length:
            sys.exit(f"The peer wrote {len(result.hypotheses[0])} tokens, not {length}.")
        print(json.dumps(seconds), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
