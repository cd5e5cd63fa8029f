//! A list that is typed or pasted in. Each line is kept as it is, and is never guessed at.

use crate::failure::Failure;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::rules::text::{excerpt, identity};
use crate::store::ListId;
use crate::ui::{Exit, Item, Page, Question, Tone};

/// Has a person type a list. Returns `None` if they go back, or type no word.
pub fn type_in(session: &mut Session) -> Result<Option<ListId>, Exit> {
    let Some(name) = ask_for_name(tr!("Your own words"), session)? else {
        return Ok(None);
    };
    if let Some(id) = list_called(&name, session) {
        match wants_it_opened(&name, session)? {
            Some(true) => return Ok(Some(id)),
            Some(false) => {}
            None => return Ok(None),
        }
    }
    session.explain(&name, how_to_type());
    let mut entries = Vec::new();
    // However the typing ends, even by Ctrl-C, what was typed is saved first.
    let ended = take_words(&mut entries, session);
    if entries.is_empty() {
        return ended.map(|()| None);
    }
    let id = save(&name, entries, session)?;
    ended.map(|()| Some(id))
}

pub fn ask_for_name(title: String, session: &mut Session) -> Result<Option<String>, Exit> {
    session.explain(
        title,
        tr!("What shall we call this list? Enter alone goes back."),
    );
    Ok(session.ask(tr!("Name"))?.map(|name| excerpt(&name, 40)))
}

/// Someone who types a list's name again most often wants to correct it. A script is not asked.
fn list_called(name: &str, session: &mut Session) -> Option<ListId> {
    let mut lists = session.context.store.lists_on_the_menu().into_iter();
    let list = lists.find(|list| identity(&list.choices.name) == identity(name))?;
    session.has_a_person().then_some(list.id)
}

fn wants_it_opened(name: &str, session: &mut Session) -> Result<Option<bool>, Exit> {
    let page = Page::saying(name, tr!("There is already a list of that name."));
    let open = Item::new(tr!("Open it"), tr!("You can fix its words, or add more"));
    let options = [(open, true), (Item::named(tr!("Make another list")), false)];
    session.choose(Some(page), options, 0)
}

fn how_to_type() -> String {
    tr!(
        "Type or paste the words, one on each line. A clue can follow a dash. /undo takes the last one back, and an empty line ends the list."
    )
}

fn take_words(entries: &mut Vec<Entry>, session: &mut Session) -> Result<(), Exit> {
    loop {
        let question = Question::Lines(tr!("Word {number}", number = entries.len() + 1));
        match session.context.ui.ask(&question)?.trim() {
            "" => return Ok(()),
            "/undo" => drop(entries.pop()),
            command if command.starts_with('/') || command == "?" => session.advise(how_to_type()),
            lines => {
                for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
                    take_line(line, entries, session);
                }
            }
        }
        let latest: Vec<&str> = entries[entries.len().saturating_sub(8)..]
            .iter()
            .map(|entry| entry.text.as_str())
            .collect();
        let so_far = Tone::Advice.note(tr!(
            "So far: {latest}",
            latest = excerpt(&latest.join(", "), 150)
        ));
        session.context.ui.say_if_room(Vec::new(), Some(so_far));
    }
}

/// The clue is what follows a tab, or else a dash with a space on each side.
fn take_line(line: &str, entries: &mut Vec<Entry>, session: &mut Session) {
    let parts = ["\t", " - ", " – "]
        .iter()
        .find_map(|between| line.split_once(between));
    let (word, clue) = parts.unwrap_or((line, ""));
    match Entry::new(word, "", clue) {
        Ok(entry) if entries.contains(&entry) => {}
        Ok(entry) => entries.push(entry),
        Err(why) => session.advise(tr!(
            "\"{word}\" was left out: {why}.",
            word = excerpt(line, 30),
            why
        )),
    }
}

fn save(name: &str, entries: Vec<Entry>, session: &mut Session) -> Result<ListId, Failure> {
    let words: Vec<String> = entries.iter().map(|entry| entry.text.clone()).collect();
    let Some(list) = session.context.store.keep_typed(name, entries) else {
        let words = words.join(", ");
        return Err(Failure::Unusable(tr!(
            "the list cannot be saved. The words were: {words}",
            words
        )));
    };
    let news = trn!(
        "Saved {count} word in {name}.",
        "Saved {count} words in {name}.",
        words.len(),
        name = list.name()
    );
    session.recap.end_with(vec![Tone::Plain.note(&news)]);
    session.say(Tone::Plain.note(news));
    Ok(list.id)
}
