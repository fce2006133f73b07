job: occupation(10) & /*er/
a, b: word(4)
job[:4] ~ a
job[4:8] ~ b
related(job, a)
related(job, b)
