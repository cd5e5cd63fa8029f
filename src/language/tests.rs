//! Finds every `tr!` and `trn!` in the source, and checks the template against them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use proc_macro2::{TokenStream, TokenTree};

use super::{tr, trn};

#[derive(Default)]
pub struct Message {
    pub context: Option<String>,
    /// One form, or the singular and the plural.
    pub forms: Vec<String>,
    pub values: BTreeSet<String>,
    files: BTreeSet<String>,
    comment: Option<String>,
}

#[derive(Default)]
struct Source {
    messages: Vec<Message>,
    /// Each with its file: the strings that are not in the catalogue.
    other_strings: Vec<(String, String)>,
}

fn project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn source_files(folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for item in fs::read_dir(project(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", item.file_name().display());
        if path == "src/tests" {
            continue;
        } else if item.path().is_dir() {
            files.extend(source_files(&path));
        } else if path.ends_with(".rs") && !path.ends_with("tests.rs") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn string_in(token: &TokenTree) -> Option<String> {
    let literal: syn::LitStr = syn::parse2(token.clone().into()).ok()?;
    Some(literal.value())
}

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        for file in source_files("src") {
            let text = fs::read_to_string(project(&file)).unwrap();
            source.scan(text.parse().unwrap(), &file, &text);
        }
        source
    }

    fn scan(&mut self, tokens: TokenStream, file: &str, text: &str) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (place, token) in tokens.iter().enumerate() {
            let before = &tokens[place.saturating_sub(2)..place];
            let before: String = before.iter().map(name_of).collect();
            match token {
                // Attributes, which include doc comments.
                TokenTree::Group(_) if before.ends_with('#') || before == "#!" => {}
                TokenTree::Group(call) if before == "tr!" || before == "trn!" => {
                    let above = text.lines().nth(call.span().start().line - 2).unwrap();
                    let rest = self.add(call.stream(), before == "trn!", file, above);
                    self.scan(rest, file, text);
                }
                TokenTree::Group(group) => self.scan(group.stream(), file, text),
                _ => self
                    .other_strings
                    .extend(string_in(token).map(|string| (file.into(), string))),
            }
        }
    }

    /// Returns the tokens of the values, which may hold sentences of their own.
    fn add(&mut self, call: TokenStream, is_plural: bool, file: &str, above: &str) -> TokenStream {
        let tokens: Vec<TokenTree> = call.into_iter().collect();
        let mut arguments = tokens.split(|token| name_of(token) == ",");
        let first = arguments.next().unwrap();
        let mut message = Message {
            context: string_in(&first[0]).filter(|_| first.len() > 1),
            forms: vec![string_in(first.last().unwrap()).unwrap()],
            comment: above
                .trim()
                .strip_prefix("// Translators: ")
                .map(String::from),
            ..Message::default()
        };
        let mut rest = Vec::new();
        if is_plural {
            message
                .forms
                .extend(string_in(&arguments.next().unwrap()[0]));
            message.values.insert("count".into());
            rest.extend_from_slice(arguments.next().unwrap());
        }
        for value in arguments.filter(|value| !value.is_empty()) {
            message.values.insert(name_of(&value[0]));
            rest.extend_from_slice(value);
        }
        message.files.insert(file.into());
        self.messages.push(message);
        rest.into_iter().collect()
    }
}

fn name_of(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => "()".into(),
        _ => token.to_string(),
    }
}

/// Each once, in the order of the source.
pub fn messages() -> Vec<Message> {
    let mut places = BTreeMap::new();
    let mut messages: Vec<Message> = Vec::new();
    for message in Source::read().messages {
        let key = (message.context.clone(), message.forms[0].clone());
        let place = *places.entry(key).or_insert(messages.len());
        match messages.get_mut(place) {
            Some(earlier) => {
                assert_eq!(earlier.forms, message.forms);
                earlier.files.extend(message.files);
            }
            None => messages.push(message),
        }
    }
    messages
}

pub fn names_in(sentence: &str) -> BTreeSet<String> {
    let opened = sentence.split('{').skip(1);
    opened
        .map(|rest| rest.split('}').next().unwrap().into())
        .collect()
}

fn template() -> String {
    let mut template = String::from(
        "# Every sentence of the game. `UPDATE=1 cargo test generated` rewrites this file.\n\
         msgid \"\"\nmsgstr \"\"\n\
         \"Project-Id-Version: snowman\\n\"\n\
         \"MIME-Version: 1.0\\n\"\n\
         \"Content-Type: text/plain; charset=UTF-8\\n\"\n\
         \"Content-Transfer-Encoding: 8bit\\n\"\n",
    );
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\\\""));
    for message in messages() {
        template += "\n";
        if let Some(comment) = &message.comment {
            template += &format!("#. {comment}\n");
        }
        template += &format!("#: {}\n", Vec::from_iter(message.files).join(" "));
        if !message.values.is_empty() {
            // Python's braces are the same, so Poedit and msgfmt can check the names.
            template += "#, python-brace-format\n";
        }
        if let Some(context) = &message.context {
            template += &format!("msgctxt {}\n", quoted(context));
        }
        template += &format!("msgid {}\n", quoted(&message.forms[0]));
        template += &match message.forms.get(1) {
            Some(many) => format!(
                "msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n",
                quoted(many)
            ),
            None => "msgstr \"\"\n".into(),
        };
    }
    template
}

#[test]
fn the_generated_template_has_every_sentence_and_no_other() {
    let path = project("words/template.pot");
    if env::var_os("UPDATE").is_some() {
        fs::write(&path, template()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == template(),
        "run UPDATE=1 cargo test generated"
    );
}

#[test]
fn every_sentence_is_given_just_the_values_that_it_names() {
    for message in Source::read().messages {
        let last = message.forms.last().unwrap();
        assert_eq!(names_in(last), message.values, "{last}");
        // A singular may say "one" in place of its count.
        let mut in_singular = names_in(&message.forms[0]);
        in_singular.extend(message.values.get("count").cloned());
        assert_eq!(in_singular, message.values, "{last}");
    }
}

#[test]
fn values_are_filled_in_once_and_numbers_choose_their_forms() {
    assert_eq!(
        tr!("{one} and {other}", one = "{other}", other = 2),
        "{other} and 2"
    );
    let words = |count| trn!("{count} word", "{count} words", count);
    assert_eq!(
        [0, 1, 1234].map(words),
        ["0 words", "1 word", "1,234 words"]
    );
}

/// Flags and their help stay English, and a few files have the words that data and other programs are written with.
#[test]
fn no_sentence_goes_around_the_catalogue() {
    let allowed = [
        "snowman ",
        "friend ",
        "giveup,give up",
        "write a real date",
        "Play an earlier day",
        "A code that a friend",
        "stopped by a signal",
        "32 distinct",
        "if matches",
        "deck column",
        "type: negative",
    ];
    let is_a_word =
        |word: &&str| word.len() > 1 && word.chars().all(|each| each.is_ascii_alphabetic());
    let keywords = [
        "SELECT ", "INSERT ", "UPDATE ", "REPLACE ", "DELETE ", "PRAGMA ", "GLOB ", "IS NOT",
        " IN ", "VACUUM", " UNION ", "ATTACH ", "DETACH ",
    ];
    let is_sql = |text: &str| keywords.iter().any(|keyword| text.contains(keyword));
    let mut strays = Source::read().other_strings;
    strays.retain(|(file, text)| {
        let words: Vec<&str> = text
            .split(' ')
            .map(|word| word.trim_end_matches(['.', ',', '!', '?', ':']))
            .collect();
        words.windows(2).any(|pair| pair.iter().all(is_a_word))
            && !file.starts_with("src/cli/")
            && ![
                "src/import/names.rs",
                "src/classroom/pupils/register.rs",
                "src/rules/answers.rs",
                "src/rules/clue.rs",
                "src/language/quips.rs",
                "src/ui/voice/programs.rs",
            ]
            .contains(&file.as_str())
            && !is_sql(text)
            && !allowed.iter().any(|start| text.starts_with(start))
    });
    assert_eq!(strays, []);
}
