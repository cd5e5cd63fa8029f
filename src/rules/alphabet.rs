//! Which key opens which letter, in any alphabet.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script as Unicode, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// What a player presses to guess a letter: its plain, lower-case form.
pub type Key = char;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accents {
    /// `e` opens `é`, so every Latin word can be won on an English keyboard.
    Folded,
    /// `e` and `é` are different guesses.
    Exact,
}

impl Accents {
    pub fn exact_if(is_exact: bool) -> Self {
        if is_exact { Self::Exact } else { Self::Folded }
    }
}

/// The Latin letters as one language has them.
#[derive(Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// This is the language's code, such as `es`.
    pub language: &'static str,
    pub order: &'static str,
    /// These are the letters, from the commonest to the rarest.
    pub by_frequency: &'static str,
    /// Each of the language's own letters, such as `ñ`, is paired with a key that stands in for it.
    pub stand_ins: &'static [(Key, char)],
}

impl Alphabet {
    pub const ENGLISH: Self = Self {
        language: "en",
        order: "abcdefghijklmnopqrstuvwxyz",
        by_frequency: "eatoirnslhcdumpgfybwkvxzjq",
        stand_ins: &[],
    };

    /// Replaces each stand-in key with its letter, so that `ni~o` and `nin~o` both become "niño".
    pub fn with_own_letters(&self, typed: &str) -> String {
        let mut typed = typed.to_owned();
        for &(letter, key) in self.stand_ins {
            let own = letter.to_string();
            let plain = plain_latin(letter).unwrap_or(letter);
            typed = typed.replace(&format!("{plain}{key}").to_uppercase(), &own.to_uppercase());
            typed = typed
                .replace(&format!("{plain}{key}"), &own)
                .replace(key, &own);
        }
        typed
    }
}

/// All that decides which key opens which letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterRules {
    pub accents: Accents,
    pub alphabet: &'static Alphabet,
}

impl From<Accents> for LetterRules {
    fn from(accents: Accents) -> Self {
        Self {
            accents,
            alphabet: &Alphabet::ENGLISH,
        }
    }
}

/// A way of writing, such as Latin or Greek, which the alphabets of many languages can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Script(Unicode);

impl Script {
    pub const LATIN: Self = Self(Unicode::Latin);

    pub fn of(letter: char) -> Self {
        Self(match letter {
            // Decorated copies of A to Z, and the mark for a long vowel, belong to no script.
            'a'..='z' | '\u{1D400}'..='\u{1D6A3}' => Unicode::Latin,
            'ー' => Unicode::Hiragana,
            _ => letter.script(),
        })
    }

    /// Returns the script's keys in order, once for each of its main languages. A Latin language
    /// has an `Alphabet` instead.
    pub fn orders(self) -> &'static [&'static str] {
        match self.0 {
            Unicode::Greek => &["αβγδεζηθικλμνξοπρστυφχψω"],
            Unicode::Cyrillic => &[
                "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
                "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
                "абвгдђежзијклљмнњопрстћуфхцчџш",
            ],
            Unicode::Hebrew => &["אבגדהוזחטיכלמנסעפצקרשת"],
            Unicode::Arabic => &["ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي"],
            _ => &[],
        }
    }

    /// Returns the script's keys, roughly from the commonest in everyday words to the rarest.
    pub fn keys_by_frequency(self, latin: &Alphabet) -> &'static str {
        match self.0 {
            Unicode::Latin => latin.by_frequency,
            Unicode::Greek => "αοιετσνηυρπκμλωδγχθφβξζψ",
            Unicode::Cyrillic => "оаеинтрслвкпмудяыьзбгйчхжшюцщэфёъіїєґјўљњћђџ",
            Unicode::Hebrew => "יוהלמארתבשנעדכחקפסגצטז",
            Unicode::Arabic => "اليمونرتبةعدسفهكقحجشطصىخضزذثغءظ",
            _ => "",
        }
    }
}

/// The key that opens a grapheme, or `None` if it is not a letter.
///
/// Composing first keeps `й` apart from `и`, while marks that compose with nothing (Hebrew
/// points, Hindi vowel signs) come free with the letter that carries them.
pub fn key_of(grapheme: &str, rules: impl Into<LetterRules>) -> Option<Key> {
    if let [byte] = grapheme.as_bytes() {
        let ascii = char::from(byte.to_ascii_lowercase());
        return ascii.is_ascii_alphabetic().then_some(ascii);
    }
    let written = grapheme.nfc().next().filter(|&first| is_letter(first))?;
    let lower = written.to_lowercase().next()?;
    let rules = rules.into();
    let key = match (Script::of(lower).0, rules.accents) {
        (Unicode::Latin, _) if rules.alphabet.order.contains(lower) => lower,
        (Unicode::Latin, Accents::Folded) => plain_latin(lower)?,
        (Unicode::Greek | Unicode::Arabic, Accents::Folded) => {
            std::iter::once(lower).nfd().next()?
        }
        (Unicode::Katakana, _) => hiragana(grapheme.nfkc().next()?),
        _ => lower,
    };
    Some(match key {
        'ё' if rules.accents == Accents::Folded => 'е',
        // Persian's kaf and yeh have the same keys as Arabic's.
        '\u{6A9}' => '\u{643}',
        '\u{6CC}' => '\u{64A}',
        _ => non_final(key),
    })
}

/// The further keys that open a grapheme: the `e` of `œ`, or the second consonant of a Hindi
/// conjunct.
pub fn other_keys_of(grapheme: &str, rules: LetterRules) -> Vec<Key> {
    match grapheme {
        "œ" | "Œ" | "æ" | "Æ" if rules.accents == Accents::Folded => vec!['e'],
        "ĳ" | "Ĳ" if rules.accents == Accents::Folded => vec!['j'],
        _ => grapheme
            .nfc()
            .skip(1)
            .filter(|&each| is_letter(each) && !is_part_of_a_letter(each))
            .collect(),
    }
}

/// Says whether a character, such as an accent or a Korean jamo, is only ever a part of a letter.
pub fn is_part_of_a_letter(character: char) -> bool {
    is_combining_mark(character)
        || matches!(u32::from(character), 0x1100..=0x11FF | 0x3131..=0x318E)
}

/// The key of each grapheme of `text`.
pub fn keys_of(text: &str, rules: impl Into<LetterRules>) -> Box<[Option<Key>]> {
    let rules = rules.into();
    // A dictionary is nearly all ASCII, where a byte is a grapheme.
    if text.is_ascii() {
        return (0..text.len())
            .map(|place| key_of(&text[place..=place], rules))
            .collect();
    }
    text.graphemes(true)
        .map(|each| key_of(each, rules))
        .collect()
}

/// Unicode also calls some apostrophes (`ʼ`), symbols (`ℹ`) and emoji (`🅰`) alphabetic.
fn is_letter(character: char) -> bool {
    character.is_alphabetic()
        && !matches!(u32::from(character), 0x2B0..=0x36F | 0x2100..=0x2BFF | 0x1F000..=0x1FFFF)
}

fn plain_latin(letter: char) -> Option<Key> {
    // The letter ə is transliterated as "@", but everyone reads it as a turned e.
    if matches!(letter, 'ə' | 'ǝ') {
        return Some('e');
    }
    let mut spelling = deunicode::deunicode_char(letter)?.chars();
    let plain = spelling.find(char::is_ascii_alphabetic)?;
    Some(plain.to_ascii_lowercase())
}

/// Gives a katakana the key of its hiragana. The two sets have the same sounds in the same order.
fn hiragana(katakana: char) -> Key {
    match u32::from(katakana) {
        code @ 0x30A1..=0x30F6 => char::from_u32(code - 0x60).unwrap_or(katakana),
        _ => katakana,
    }
}

/// Some letters change shape at the end of a word, and are still the same letter.
fn non_final(letter: char) -> Key {
    match letter {
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        other => other,
    }
}

/// How a letter can be written in a whole word on a keyboard that lacks it: "ss" for ß, and "a" or
/// "ae" for ä.
pub fn plain_spellings(letter: Key) -> Vec<String> {
    let mut plain = String::from_iter(key_of(&letter.to_string(), Accents::Folded));
    let written_out = deunicode::deunicode_char(letter).unwrap_or("");
    if Script::of(letter) == Script::LATIN && written_out.len() > 1 {
        plain = written_out.to_lowercase();
    }
    if "äöüø".contains(letter) {
        return vec![format!("{plain}e"), plain];
    }
    vec![plain]
}
