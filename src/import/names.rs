//! What people call their columns, fields and lists.

use super::line::{is_sentence, start, word_count};
use crate::language::LANGUAGES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Numbers, dates and other bookkeeping.
    Other,
    Clue,
    Category,
    Word,
    /// The clue, when nothing is more plainly called so.
    Detail,
    /// It makes its row a header, and says no more. A language is one of these.
    Label,
    /// Another form of the word, which is a clue only when there is no other.
    Form,
}

/// Earlier rows win, so "Word ID" is bookkeeping and "Word meaning" is a clue. A language
/// that has a folder under words/ gives its own names there.
const NAMES: &[(Role, &str)] = &[
    (
        Role::Other,
        "id no nr number index rank count length frequency freq date difficulty level score guid code \
         year url tag audio image picture pos",
    ),
    (
        Role::Clue,
        "clue hint definition meaning description explanation def tip \
         dica indizio ipucu podskazka",
    ),
    (
        Role::Category,
        "category categories topic theme group deck subject unit type week lesson chapter \
         kategori kategoriia",
    ),
    (
        Role::Detail,
        "translation question back sentence example note comment remark synonym",
    ),
    (
        Role::Form,
        "plural pluriel mehrzahl gender genus genre genero article artikel articulo past participle \
         perfekt prateritum reading kana pinyin pronunciation aussprache prononciation pronunciacion ipa",
    ),
    (
        Role::Word,
        "word term phrase entry entries vocabulary vocab spelling headword answer solution secret idiom \
         palavra parola woord ord kelime slovo slowo",
    ),
    (
        Role::Label,
        "front name text item value title column country capital singular infinitive expression nom nombre nome \
         kanji hanzi",
    ),
    (Role::Label, LANGUAGE_NAMES),
];

const LANGUAGE_NAMES: &str = "english spanish french german italian portuguese dutch swedish polish russian \
    ukrainian greek latin turkish arabic hebrew hindi chinese japanese korean welsh englisch deutsch anglais \
    francais ingles espanol italiano russkii angliiskii";

const LITTLE_WORDS: &str = "a an to el la le un una une der die das";

pub fn role_of(name: &str) -> Option<Role> {
    let first_word = name
        .split_once(' ')
        .map_or("", |(first, _)| first)
        .to_lowercase();
    // A clue may well have "word" or "answer" in it, but is worded as no name is.
    let is_a_clue =
        is_among(&first_word, LITTLE_WORDS) || name.contains([',', ';']) || name.contains(" - ");
    if name.len() > 60 || word_count(name) > 3 || is_a_clue {
        return None;
    }
    let roles = tokens_of(name)
        .into_iter()
        .filter_map(|token| role_named(&token));
    roles.min_by_key(|role| NAMES.iter().position(|(each, _)| each == role))
}

/// The table above comes first, so that a new language cannot change what "Phrase" means.
fn role_named(word: &str) -> Option<Role> {
    let of_languages = LANGUAGES.iter().flat_map(|language| {
        let words = &language.list_words;
        [
            (Role::Other, words.number),
            (Role::Clue, words.clue),
            (Role::Category, words.category),
            (Role::Detail, words.note),
            (Role::Word, words.word),
        ]
    });
    let mut all = NAMES.iter().copied().chain(of_languages);
    Some(all.find(|(_, names)| is_among(word, names))?.0)
}

pub fn is_a_language(name: &str) -> bool {
    word_count(name) == 1 && name != "polish" && mentions(name, LANGUAGE_NAMES)
}

/// These head columns too, but are also on many a list.
pub fn is_everyday(name: &str) -> bool {
    is_among(&name.to_lowercase(), "answer secret solution")
}

pub fn is_for(name: &str, role: Role) -> bool {
    role_of(name) == Some(role)
}

/// Whether `text` has one of `words`, in any case and with any accents.
fn mentions(text: &str, words: &str) -> bool {
    tokens_of(text).iter().any(|token| is_among(token, words))
}

/// Whether `token` is one of `words`, or the plural of one.
fn is_among(token: &str, words: &str) -> bool {
    let singular = token.strip_suffix('s').unwrap_or(token);
    words
        .split_whitespace()
        .any(|word| word == token || word == singular)
}

fn tokens_of(text: &str) -> Vec<String> {
    let text = start(text);
    let mut plain = String::new();
    for (before, letter) in " ".chars().chain(text.chars()).zip(text.chars()) {
        // "secretWord" is two words.
        let is_a_hump = before.is_lowercase() && letter.is_uppercase();
        plain.extend(is_a_hump.then_some(' ').into_iter().chain([letter]));
    }
    let plain = deunicode::deunicode(&plain).to_lowercase();
    let tokens = plain.split(|each: char| !each.is_ascii_alphabetic());
    tokens.map(String::from).collect()
}

/// "Animals" or "Week 3", as against "tiger".
pub fn sounds_like_a_category(name: &str) -> bool {
    let lower = name.trim().to_lowercase();
    let is_plural =
        lower.ends_with('s') && !["ss", "us", "is"].iter().any(|end| lower.ends_with(end));
    word_count(name) <= 4
        && lower.starts_with(char::is_alphabetic)
        && (is_plural || lower.ends_with(char::is_numeric))
}

/// "Week 12 spelling words", "Semana 3" or "Name: ____", as against "last week" or "Semana Santa".
pub fn sounds_like_a_title(line: &str) -> bool {
    if word_count(line) < 2 || line.len() >= 200 {
        return false;
    }
    let english = "word list spelling vocabulary vocab week unit lesson grade class homework \
                   test term name date group hangman snowman";
    let is_known = |token: &&String| {
        LANGUAGES
            .iter()
            .any(|each| is_among(token, each.list_words.title))
    };
    let known = tokens_of(line).iter().filter(is_known).count();
    let is_plain = known > 1 || line.contains(char::is_numeric) || line.contains("__");
    let is_capitalized = !line.starts_with(char::is_lowercase);
    let is_worded_so = is_capitalized || word_count(line) > 2 || line.ends_with("words");
    is_worded_so && mentions(line, english) || is_capitalized && known > 0 && is_plain
}

/// What a tick box leaves in its cell.
pub fn is_a_tick(cell: &str) -> bool {
    let ticks = "x true false wahr falsch vrai faux verdadero falso yes no ja nein oui non sí";
    ticks.split(' ').any(|tick| tick == cell.to_lowercase())
}

/// Of what was left out: it is no title, sentence, label or name of a column.
pub fn looks_like_a_word(text: &str) -> bool {
    word_count(text) <= 3
        && !text.contains(|each: char| each.is_numeric() || each == ':')
        && !is_note(text)
        && !names_a_column(text)
        && !is_a_tick(text)
}

/// Among words, a title or a sentence is meant for the reader.
pub fn is_note(line: &str) -> bool {
    sounds_like_a_title(line) || is_sentence(line)
}

/// A JSON key that only wraps a list, and so is no category.
pub fn is_wrapper(key: &str) -> bool {
    let wrappers =
        "word wordlist list data item entries card categories result phrase term vocabulary";
    key.chars().all(char::is_alphabetic) && (mentions(key, wrappers) || is_for(key, Role::Word))
}

/// Such as "Name" or "Word".
pub fn names_a_column(text: &str) -> bool {
    role_of(text).is_some()
}
