# fn main() {
let turns = 2;
# }
