//! The ways that a vocabulary list writes more than one right answer into an entry.

const ARTICLES: [&str; 22] = [
    "der", "die", "das", "ein", "eine", "el", "la", "los", "las", "un", "una", "le", "les", "une",
    "il", "lo", "o", "os", "the", "a", "an", "to",
];

/// The entry itself, and then each word of `Auto/Wagen`, `cansado/a` or `el/la turista`.
pub fn all_of(entry: &str) -> Vec<String> {
    let mut answers = vec![entry.to_owned()];
    let Some((left, right)) = entry.split_once('/') else {
        return answers;
    };
    let (left, right) = (left.trim(), right.trim());
    let (next_word, rest) = right.split_at(right.find(' ').unwrap_or(right.len()));
    let is_an_ending = next_word.starts_with('-')
        || (next_word.chars().count() <= 2
            && left.chars().count() > 3
            && !is_an_article(next_word))
        || right == "a";
    if is_an_article(left) && is_an_article(next_word) {
        answers.extend([format!("{left}{rest}"), right.into()]);
    } else if is_an_ending {
        // "cansado/a" changes its last vowel, and "profesor/a" only adds one.
        let stem = left.strip_suffix(['o', 'e']).unwrap_or(left);
        let ending = right.trim_start_matches('-');
        answers.extend([format!("{left}{rest}"), format!("{stem}{ending}")]);
    } else {
        answers.extend(entry.split('/').map(|word| word.trim().to_owned()));
    }
    answers.retain(|answer| answer.contains(char::is_alphabetic));
    answers
}

/// "Hund" for "der Hund", and "école" for "l'école".
pub fn without_article(answer: &str) -> Option<&str> {
    let elided = ["l'", "l’", "L'", "L’"]
        .into_iter()
        .find_map(|article| answer.strip_prefix(article));
    let (first, rest) = answer.split_once(' ').unwrap_or_default();
    elided.or(is_an_article(first).then_some(rest))
}

fn is_an_article(word: &str) -> bool {
    ARTICLES.contains(&word.to_lowercase().as_str())
}
