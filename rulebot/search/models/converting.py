"""Turns a sentence-transformers model into the files that `networks` runs. The only module that imports torch.

It runs as a child process, with the arguments ROLE NAME FOLDER [ADAPTER], and reports in JSON lines.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from rulebot.errors import RulebotError
from rulebot.messages import Message
from rulebot.search.models.model_store import REVISIONS

_STEPS = ("progress.loading_libraries", "progress.fetching", "progress.converting", "progress.storing_vocabulary")


def load_reference(role: str, name: str, adapter: Path | None) -> Any:
    """The published model with rulebot's adapter added to its weights. onnxruntime's output is held to this."""
    import torch

    model = load_published(role, name)
    if adapter:
        with np.load(adapter) as arrays, torch.no_grad():
            for layer in {key.partition(":")[0] for key in arrays if ":" in key}:
                up, down = (torch.from_numpy(arrays[f"{layer}:{part}"]).float() for part in ("up", "down"))
                model[0].auto_model.get_submodule(layer).weight.add_(up @ down)
    return model


def load_published(role: str, name: str) -> Any:
    """The model as sentence-transformers supplies it. A copy already on disk is used without touching the network."""
    from sentence_transformers import CrossEncoder, SentenceTransformer

    kind = SentenceTransformer if role == "embedder" else CrossEncoder
    revision = REVISIONS.get(name)
    options = {
        "revision": revision,
        "device": "cpu",
        "model_kwargs": {"dtype": "float32", "attn_implementation": "eager"},
    }
    try:
        return kind(name, local_files_only=True, **options).eval()
    except Exception:  # whatever a missing or half-downloaded copy raises, the cure is to fetch it
        _report(1)
    try:
        _reach_hub(name, revision)
        return kind(name, **options).eval()
    except Exception as error:
        raise RulebotError(Message("upkeep.not_fetched", detail=type(error).__name__, role=role.upper())) from error


def _reach_hub(name: str, revision: str | None) -> None:
    """Fail at once when offline: the loaders would retry each of a dozen files for minutes."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    get_hf_file_metadata(hf_hub_url(name, "config.json", revision=revision), timeout=20)


def _export(model: Any, role: str, folder: Path) -> None:
    """Write the network without its table of word vectors, which is nine tenths of it and is read row by row."""
    import onnxruntime
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic

    class Network(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, vectors: Any) -> Any:
            output = self.model[0].auto_model(inputs_embeds=vectors)
            if role == "reranker":
                return output.logits
            features = {
                "token_embeddings": output.last_hidden_state,
                "attention_mask": torch.ones_like(vectors[:, :, 0], dtype=torch.long),
            }
            for module in list(self.model)[1:]:
                features = module(features)
            return torch.nn.functional.normalize(features["sentence_embedding"], dim=1)

    whole, quantised = folder / "whole.onnx", folder / "quantised.onnx"
    sample = model[0].auto_model.get_input_embeddings().weight[None, 10:22].detach()
    torch.onnx.export(
        Network().eval(),
        (sample,),
        str(whole),
        input_names=["vectors"],
        output_names=["output"],
        dynamic_axes={"vectors": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    # reduce_range keeps the 8-bit products from saturating on processors without VNNI.
    quantize_dynamic(whole, quantised, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(folder / "model.onnx")
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights.bin")
    onnxruntime.InferenceSession(quantised, options, providers=["CPUExecutionProvider"])
    whole.unlink()
    quantised.unlink()


def _store_vocabulary(model: Any, folder: Path) -> None:
    tokenizer = model.tokenizer
    description = json.loads(tokenizer.backend_tokenizer.to_str())
    if description["model"]["type"] != "Unigram":
        raise RulebotError(Message("upkeep.wrong_vocabulary"))
    pieces = description["model"]["vocab"]
    table = model[0].auto_model.get_input_embeddings().weight.detach().numpy()
    scales = np.maximum(np.maximum(table.max(axis=1), -table.min(axis=1)), 1e-9) / 127
    table /= scales[:, None]
    rows = np.rint(table, out=table).astype(np.int8)
    special = set(tokenizer.all_special_ids)
    with closing(sqlite3.connect(folder / "vocabulary.sqlite")) as database, database:
        database.execute("CREATE TABLE pieces (piece TEXT PRIMARY KEY, id INTEGER, score REAL) WITHOUT ROWID")
        database.executemany(
            "INSERT INTO pieces VALUES (?, ?, ?)",
            sorted((piece, number, score) for number, (piece, score) in enumerate(pieces) if number not in special),
        )
    np.hstack([scales.astype("<f4")[:, None].view(np.int8), rows]).tofile(folder / "words.bin")
    description["model"].update(vocab=[["<unk>", 0.0]], unk_id=0)
    description.update(added_tokens=[], post_processor=None, padding=None, truncation=None)
    settings = {
        "tokenizer": description,
        "start": tokenizer.cls_token_id,
        "end": tokenizer.sep_token_id,
        "unknown": tokenizer.unk_token_id,
        "width": rows.shape[1],
        "lowest_score": min(score for _, score in pieces),
        "longest_piece": max(len(piece) for piece, _ in pieces),
        "max_tokens": min(model.max_seq_length, 512),
    }
    (folder / "vocabulary.json").write_text(json.dumps(settings), encoding="utf-8")


def _report(step: int) -> None:
    print(json.dumps({"task": Message(_STEPS[step]).to_json(), "done": step, "of": len(_STEPS)}), flush=True)


def main(role: str, name: str, folder: str, adapter: str = "") -> int:
    try:
        _report(0)
        model = load_reference(role, name, Path(adapter) if adapter else None)
        _report(2)
        _export(model, role, Path(folder))
        _report(3)
        _store_vocabulary(model, Path(folder))
    except RulebotError as error:
        print(json.dumps({"error": error.message.to_json()}))
        return 1
    except Exception as error:
        cause = f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
        print(json.dumps({"error": Message("upkeep.conversion_failed", detail=cause).to_json()}))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
