//! The ways that a vocabulary list writes more than one right answer into an entry.

const ARTICLES: &str =
    "der die das ein eine el la los las un una le les une il lo o os the a an to";
/// A list may part these prefixes from a German verb with a slash, as in `ab/holen`.
const PREFIXES: &str = "ab an auf aus bei dar ein fern fest fort her heraus herein hin hinaus kennen \
                        los mit nach statt teil über um unter vor vorbei weg weiter wieder zu zurück zusammen";

/// These endings take the place of another, as in `cansado/a`. Any other ending is added, as in
/// `profesor/a`.
const CHANGES: [(&str, &str); 11] = [
    ("o", "a"),
    ("e", "a"),
    ("os", "as"),
    ("e", "in"),
    ("eux", "euse"),
    ("eur", "euse"),
    ("teur", "trice"),
    ("er", "ère"),
    ("if", "ive"),
    ("f", "ve"),
    ("x", "se"),
];

/// Returns the entry itself, and then every other way to write it.
pub fn all_of(entry: &str) -> Vec<String> {
    let mut answers = vec![entry.to_owned()];
    for written in with_and_without_brackets(entry) {
        for synonym in synonyms(&written) {
            answers.push(synonym.into());
            answers.extend(around_a_slash(synonym));
        }
    }
    answers.retain(|answer| answer.contains(char::is_alphabetic));
    answers.dedup();
    answers
}

/// Returns both "to take a photo" and "to take" for `to take (a photo)`.
fn with_and_without_brackets(entry: &str) -> [String; 2] {
    let pieces: Vec<&str> = entry.split(['(', ')']).collect();
    let outside: String = pieces.iter().copied().step_by(2).collect();
    [pieces.concat(), outside.replace("  ", " ").trim().into()]
}

/// Splits an entry such as `castle; lock` or `street, road` into its answers. A sentence or a
/// saying stays whole.
fn synonyms(entry: &str) -> Vec<&str> {
    let parts: Vec<&str> = entry.split([';', ',']).map(str::trim).collect();
    let most_words = if entry.contains(',') { 1 } else { 3 };
    let is_alike = |part: &&str| {
        length_in_words(part) <= most_words
            && part.starts_with(char::is_alphabetic)
            && part.starts_with(char::is_uppercase) == entry.starts_with(char::is_uppercase)
    };
    if parts.iter().all(is_alike)
        && parts.first() != parts.last()
        && !entry.ends_with(['.', '!', '?'])
    {
        parts
    } else {
        vec![entry]
    }
}

/// Returns the answers around a slash. `Auto/Wagen`, `el/la turista` and `cansado/a` have two each,
/// `ab/holen` has one, and `km/h` has none.
fn around_a_slash(entry: &str) -> Vec<String> {
    let Some((left, right)) = entry.split_once(['/', '|']) else {
        return Vec::new();
    };
    let left = left.trim();
    let right = right.trim();
    let last_word = left.rsplit(' ').next().unwrap_or(left);
    let (next_word, rest) = right.split_at(right.find(' ').unwrap_or(right.len()));
    let sides: Vec<String> = entry.split('/').map(|side| side.trim().into()).collect();
    if is_among(left, ARTICLES) && is_among(next_word, ARTICLES) {
        vec![format!("{left}{rest}"), right.into()]
    } else if is_among(last_word, PREFIXES) && is_a_german_verb(next_word) {
        vec![format!("{left}{right}")]
    } else if is_an_ending(next_word, last_word) {
        let ending = next_word.trim_start_matches('-');
        let mut replaced = CHANGES.iter().filter(|(_, new)| *new == ending);
        let stem = replaced.find_map(|(old, _)| left.strip_suffix(old));
        vec![
            format!("{left}{rest}"),
            format!("{}{ending}{rest}", stem.unwrap_or(left)),
        ]
    } else if sides.iter().all(|side| side.chars().count() > 1) {
        sides
    } else {
        Vec::new()
    }
}

fn is_a_german_verb(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && word.ends_with('n') && !is_among(word, PREFIXES)
}

fn is_an_ending(after: &str, word: &str) -> bool {
    let length = word.chars().count();
    after.starts_with('-')
        || length > 2 && is_among(after, "a e o s as es os ne")
        || length > 3 && is_among(after, "in innen le se ve euse trice ère ive")
}

/// Drops an article, so that "der Hund" gives "Hund", and "l'école" gives "école".
pub fn without_article(answer: &str) -> Option<&str> {
    let elided = ["l'", "l’", "L'", "L’"]
        .into_iter()
        .find_map(|article| answer.strip_prefix(article));
    let (first, rest) = answer.split_once(' ').unwrap_or_default();
    elided.or(is_among(first, ARTICLES).then_some(rest))
}

/// Counts the words of a text, apart from its article and anything in brackets.
pub fn length_in_words(text: &str) -> usize {
    let [_, text] = with_and_without_brackets(text);
    without_article(&text).unwrap_or(&text).split(' ').count()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|each| each == word.to_lowercase())
}
