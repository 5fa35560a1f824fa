"""Write the parser's weights. The run is seeded."""

from argparse import ArgumentParser
from random import Random

import numpy as np
import torch

from explainer.dialogue.understanding.training.corpus import known_labels
from explainer.dialogue.understanding.training.examples import Examples
from explainer.dialogue.understanding.training.linking import linking_task
from explainer.dialogue.understanding.training.pretrained import write_pretrained
from explainer.dialogue.understanding.training.reader import tuned
from explainer.dialogue.understanding.training.tagging import tagging_task
from explainer.dialogue.understanding.vocabulary import WEIGHTS

_SEED = 0


def main() -> None:
    parser = ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the usual training, for a quick trial")
    share = parser.parse_args().share
    torch.set_num_threads(1)  # since sums differ with their order
    torch.manual_seed(_SEED)
    random = Random(_SEED)
    write_pretrained()
    examples = Examples(random)
    reader = tuned([tagging_task(examples, share), linking_task(examples, random, share)], random)
    reader.write(WEIGHTS / "reader.npz", labels=np.array(known_labels()))


if __name__ == "__main__":
    main()
