who: "famous American of the past"
job: occupation
len(last_name(who)) = 7
last_name(who)[-2:] + last_name(who)[:4] = job
