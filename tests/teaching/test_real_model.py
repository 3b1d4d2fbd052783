"""The whole path, with a real language model behind the chat-completions protocol."""

from rulebot.text import plain

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_a_small_real_model_teaches(lessons, serve):
    from transformers import pipeline, set_seed

    generate = pipeline("text-generation", MODEL, dtype="float32", device="cpu")
    set_seed(0)

    def respond(request):
        settings = {"max_new_tokens": request["max_tokens"], "temperature": request["temperature"], "do_sample": True}
        return generate(request["messages"], **settings)[0]["generated_text"][-1]["content"]

    report = lessons.learn_from_model(serve(respond).url, MODEL, per_passage=6)
    taught = lessons.taught("model")
    print(report, *((each.passage, each.question) for each in taught), sep="\n")
    assert report.passages >= 2
    assert len({plain(each.question) for each in taught}) == report.added >= 4
    assert not any("yak" in each.question or each.question[0].isdigit() for each in taught)
