p: phrase(12)
double("pray when", some(4)) ~ p
