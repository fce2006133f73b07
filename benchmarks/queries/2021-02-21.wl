who: philosopher
eat: dish
kind: nationality
replace(first_name(who), any, any) = eat
drop(last_name(who), some(2)) ~ kind
