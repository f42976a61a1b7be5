/// A picture's colours that share a name are numbered. This is "orange" of "orange 2".
pub fn without_number(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ')
}
