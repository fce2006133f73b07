who: baseball_player
l: letter
sight: phrase means "a sight at a concert"
insert(first_name(who), any, l) + drop(last_name(who), l) = sight
