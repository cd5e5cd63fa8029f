//! Starts play on a person's own list.

use std::path::Path;

use super::changed_file;
use crate::game::Session;
use crate::modes::list;
use crate::modes::own_list::{self, Selection};
use crate::rules::{Accents, Settings};
use crate::store::ListChoices;
use crate::ui::{Exit, Next};

/// Plays the list that `--words FILE` names.
pub fn play_file(path: &Path, session: &mut Session) -> Result<Next, Exit> {
    let (list, file) = changed_file::open_named(path, session)?;
    let settings = settings(&list.choices, false, session);
    // An unknown category is an error, and nothing is said before an error.
    let words = Selection::of(list, session.flags.category.as_deref())?;
    own_list::tell_how_it_was_read(file.as_ref(), session.context.ui.as_mut());
    play(words, settings, session)
}

pub fn play(words: Selection, settings: Settings, session: &mut Session) -> Result<Next, Exit> {
    let setup = list::setup(words, settings, &mut session.context);
    session.run_game(setup)
}

/// A flag outranks the list's page. Until someone chooses, clues show only from the menu.
pub fn settings(choices: &ListChoices, is_from_menu: bool, session: &Session) -> Settings {
    let flags = &session.flags;
    let usual = session.request().settings;
    let language = choices
        .language
        .filter(|_| flags.bank.or(flags.language).is_none());
    Settings {
        alphabet: language.map_or(usual.alphabet, |language| &language.alphabet),
        accents: Accents::exact_if(flags.exact_accents || choices.exact_accents),
        shows_clue: flags.clues || choices.shows_clues.unwrap_or(is_from_menu),
        ..usual
    }
}
