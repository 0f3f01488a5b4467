package banking

// MostAwarded is the most checks that the GM can hand a character at once.
const MostAwarded = 100
