p: entry
uses_only(consonants(p), "nt")
longest p
