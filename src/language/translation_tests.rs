//! Checks each language's .po file against the sentences in the source.

use std::collections::BTreeMap;

use super::catalogue::catalog_of;
use super::quips::Occasion;
use super::tests::{messages, names_in};
use super::{LANGUAGES, without_accents};

/// A context, which may be empty, and the English.
type Key = (String, String);

/// Each message's translated forms. One that is marked as needing work has none.
fn translations(file: &str) -> BTreeMap<Key, Vec<String>> {
    let mut all = BTreeMap::new();
    for block in file
        .trim_start_matches('\u{FEFF}')
        .replace('\r', "")
        .split("\n\n")
    {
        let mut fields: Vec<(&str, String)> = Vec::new();
        for line in block.lines().filter(|line| !line.starts_with('#')) {
            let Some((keyword, quoted)) = line.trim().split_once('"') else {
                continue;
            };
            if !keyword.is_empty() {
                fields.push((keyword.trim(), String::new()));
            }
            fields.last_mut().unwrap().1 += &quoted[..quoted.len() - 1].replace("\\\"", "\"");
        }
        let starting = |start: &str| {
            Vec::from_iter(
                fields
                    .iter()
                    .filter(|(keyword, _)| keyword.starts_with(start))
                    .map(|(_, text)| text.clone()),
            )
        };
        let english = starting("msgid").first().cloned().unwrap_or_default();
        if !english.is_empty() && !block.contains("#, fuzzy") {
            all.insert((starting("msgctxt").concat(), english), starting("msgstr"));
        }
    }
    all
}

#[test]
fn each_translation_has_every_sentence_with_its_values_and_no_other() {
    let (messages, mut faults) = (messages(), Vec::new());
    for language in &LANGUAGES[1..] {
        let mut fault = |what: &str, english: &str| {
            faults.push(format!(
                "words/{}/translation.po: {what}: {english}",
                language.code()
            ))
        };
        if catalog_of(language).is_none() {
            fault(
                "it is missing, or cannot be read",
                "check it with Poedit or msgfmt",
            );
            continue;
        }
        let mut translated = translations(language.translation);
        for message in &messages {
            let english = &message.forms[0];
            let key = (message.context.clone().unwrap_or_default(), english.clone());
            let forms = translated.remove(&key).unwrap_or_default();
            // Any form of a plural may say its number in words.
            let has_its_values = |form: &String| {
                let mut names = names_in(form);
                names.extend((message.forms.len() > 1).then(|| "count".into()));
                names == message.values
            };
            if forms.is_empty() || forms.iter().any(String::is_empty) {
                fault("not translated", english);
            } else if !forms.iter().all(has_its_values) {
                fault("the names in braces differ", english);
            }
        }
        for (_, english) in translated.keys() {
            fault("no longer used", english);
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_command_that_a_translation_names_means_just_one_thing() {
    for language in &LANGUAGES[1..] {
        let translated = translations(language.translation);
        let mut meanings = BTreeMap::new();
        for ((_, english), own) in translated
            .iter()
            .filter(|((context, _), _)| context == "command")
        {
            for name in own[0].split_terminator(',').chain([english.as_str()]) {
                let other = meanings.insert(without_accents(name.trim()), english);
                assert!(
                    other.is_none_or(|other| other == english),
                    "words/{}/translation.po: two commands are called /{name}",
                    language.code()
                );
            }
        }
        let commands_in = |sentence: &str| -> Vec<Option<&String>> {
            let names = sentence
                .split(' ')
                .filter_map(|word| word.strip_prefix('/'));
            let names = names
                .map(|name| name.trim_end_matches(|each: char| !each.is_alphabetic()))
                .filter(|name| !name.is_empty());
            let mut commands: Vec<_> = names
                .map(|name| meanings.get(&without_accents(name)).copied())
                .collect();
            commands.sort();
            commands
        };
        for ((_, english), forms) in translated.iter().filter(|(_, forms)| !forms[0].is_empty()) {
            assert_eq!(
                commands_in(&forms[0]),
                commands_in(english),
                "words/{}/translation.po: it must name the same commands as: {english}",
                language.code()
            );
        }
    }
}

#[test]
fn a_language_may_have_one_plural_form_or_three_a_fuzzy_header_and_a_byte_order_mark() {
    for (rule, forms, expected) in [
        ("1; plural=0", 1, ["0"; 3]),
        ("3; plural=n==1 ? 0 : n<5 ? 1 : 2", 3, ["0", "1", "2"]),
    ] {
        let forms: String = (0..forms)
            .map(|form| format!("msgstr[{form}] \"{form}\"\n"))
            .collect();
        let file = format!(
            "\u{FEFF}#, fuzzy\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals={rule};\\n\"\n\nmsgid \"a\"\nmsgid_plural \"b\"\n{forms}"
        );
        let catalog = super::catalogue::parse(&file).unwrap();
        assert_eq!(
            [1, 3, 7].map(|count| catalog.ngettext("a", "b", count)),
            expected
        );
        assert_eq!(translations(&file).len(), 1);
    }
}

#[test]
fn the_snowman_has_several_short_lines_for_each_occasion() {
    for language in &LANGUAGES {
        for (occasion, heading) in Occasion::ALL {
            let place = format!("words/{}/snowman.txt, {heading}", language.code());
            let (quips, english) = (
                language.quips_for(occasion),
                LANGUAGES[0].quips_for(occasion),
            );
            assert!(quips.len() >= 3, "{place}: write three lines or more");
            for quip in quips {
                assert!(
                    quip.chars().count() <= 60,
                    "{place}: over 60 characters: {quip}"
                );
                assert_eq!(names_in(quip), names_in(english[0]), "{place}: {quip}");
            }
        }
    }
}

#[test]
fn french_has_its_unbroken_spaces() {
    let french = super::Language::coded("fr").unwrap();
    for sentence in translations(french.translation).into_values().flatten() {
        let is_loose = [" ;", " %", " :", " !", " »", "« "]
            .iter()
            .any(|pair| sentence.contains(pair));
        let mut pairs = sentence.chars().zip(sentence.chars().skip(1));
        let is_tight = pairs.any(|(before, sign)| ";%!".contains(sign) && before != '\u{A0}');
        assert!(!is_loose && !is_tight, "{sentence}");
    }
}
