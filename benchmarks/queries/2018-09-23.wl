ill: ailment(5)
who: biblical_figure
shift(ill, all, 3) = who
