job: word(13) means "a profession"
c: country(5)
subsequence(c, job)
related(job, c)
