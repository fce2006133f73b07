"""`wordlathe reranker`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("download", "remove"), help="with neither, say if it is in use")
    parser.epilog = (
        "The model is MiniLM: 91 MB from Hugging Face, of which 23 MB are kept. It needs the `rerank` extra."
    )


def run(args: Namespace) -> int:
    from wordlathe.lexicon.meanings import reranker

    if args.action == "download":
        terminal.notice(f"Downloading {reranker.REPOSITORY} from Hugging Face.")
        reranker.download_reranker()
    elif args.action == "remove":
        reranker.remove_reranker()
    if reranker.reranker_present():
        terminal.say(f"The reranker is in use, from {reranker.reranker_folder()}.")
    else:
        terminal.say("The reranker is not in use. `wordlathe reranker download` fetches it.")
    return terminal.FOUND
