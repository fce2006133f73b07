a, b: "title for a woman"
reverse(a[1:-1]) = b
