"""Plans for entries that are cut into free letters, as in `w = A + "k" + reverse(B)`: the equations of patterns.

Once every variable has a length, each letter of such an equation has a fixed position. So the search lists these
*layouts*, tests them on the stored letters of all the entries of one length, and builds strings only for what passes.
"""

from wordlathe.engine.spans.planning import span_draft

__all__ = ["span_draft"]
