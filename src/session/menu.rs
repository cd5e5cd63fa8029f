//! The home menu, from which every mode can be found without a flag.

use super::state::Session;
use super::{own_words, settings};
use crate::modes::{self, MODES, Mode, Place, classic};
use crate::rules::Difficulty;
use crate::ui::{Exit, Item, Page, pages};
use crate::words::{bank, daily};

const ANY_CATEGORY: &str = "Anything";

enum Action {
    Play(&'static Mode),
    Open(fn(&mut Session<'_>) -> Result<(), Exit>),
}

/// Shows the menu once, and does what is chosen.
pub fn home(session: &mut Session<'_>) -> Result<(), Exit> {
    session.recap.pause(session.context.ui.as_mut());
    if let Some(player) = session.context.store.player() {
        session.advise(format!("Hello, {}!", player.name()));
    }
    let options = options(session);
    let action = session.choose(None, options, 0)?.ok_or(Exit::Quit)?;
    act(action, session)
}

fn act(action: Action, session: &mut Session<'_>) -> Result<(), Exit> {
    match action {
        Action::Play(mode) => Err(session.play(mode, &session.request())),
        Action::Open(open) => open(session),
    }
}

fn options(session: &mut Session<'_>) -> Vec<(Item, Action)> {
    let play = Item::new("Play", "Press Enter, or choose with the arrows");
    let mut options = vec![(play, Action::Play(&classic::MODE))];
    if let Some(saved) = session.context.store.peek_unfinished() {
        let item = Item::new("Continue", "").set_to(&modes::describe(&saved));
        options.push((item, Action::Open(|session| Err(session.resume()))));
    }
    let category = session.choices.category.unwrap_or(ANY_CATEGORY);
    let category = Item::new("Category", "What the words are about").set_to(category);
    options.push((category, Action::Open(choose_category)));
    let level = session.choices.difficulty.name();
    let level = Item::new("Difficulty", "How hard they are").set_to(level);
    options.push((level, Action::Open(choose_difficulty)));
    options.extend(modes_at(Place::Home));
    let page = |name, about, open| (Item::new(name, about), Action::Open(open));
    options.extend([
        page(
            "Your own words",
            "Practice a spelling list",
            own_words::open,
        ),
        page(
            "More games",
            "Play a friend, or an evil snowman",
            more_games,
        ),
        page("Your record", "Wins and streaks", show_record),
        page(
            "Settings",
            "Player, keys, picture and screen reader",
            settings::open,
        ),
        page("Quit", "", |_| Err(Exit::Quit)),
    ]);
    options
}

fn modes_at(place: Place) -> Vec<(Item, Action)> {
    let there = MODES.iter().filter(|mode| mode.place == Some(place));
    there
        .map(|mode| (Item::new(mode.title, mode.about), Action::Play(mode)))
        .collect()
}

fn more_games(session: &mut Session<'_>) -> Result<(), Exit> {
    let page = Page::titled("More games");
    let chosen = session.choose(Some(page), modes_at(Place::MoreGames), 0)?;
    act(chosen.ok_or(Exit::Menu)?, session)
}

fn choose_category(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(ANY_CATEGORY, ""), None)];
    for category in bank::suited_to(session.choices.difficulty) {
        let mut item = Item::new(category.name, "");
        item.emoji = category.emoji;
        options.push((item, Some(category.name)));
    }
    let chosen = session.change("Category", options, session.choices.category)?;
    let category = chosen.ok_or(Exit::Menu)?;
    session.change_choices(|choices| choices.category = category)
}

fn choose_difficulty(session: &mut Session<'_>) -> Result<(), Exit> {
    let options = Difficulty::ALL.map(|level| (describe(level), level));
    let chosen = session.change("Difficulty", options.into(), session.choices.difficulty)?;
    let (level, mut category) = (chosen.ok_or(Exit::Menu)?, session.choices.category);
    if let Some(name) = category.take_if(|name| bank::suited(name, level).is_none()) {
        let outcome = "so you will get words about anything";
        session.advise(format!("{name} has too few starter words, {outcome}."));
    }
    session.change_choices(|choices| (choices.category, choices.difficulty) = (category, level))
}

fn describe(level: Difficulty) -> Item {
    let words = match level {
        Difficulty::Starter => "Short words for ages 5 to 7, with clues",
        Difficulty::Easy => "Words that a nine-year-old knows, with clues",
        Difficulty::Normal => "Words of every kind",
        Difficulty::Hard => "The trickiest words",
    };
    Item::new(level.name(), words).set_to(&format!("{} guesses", level.lives()))
}

fn show_record(session: &mut Session<'_>) -> Result<(), Exit> {
    let context = &mut session.context;
    let record = modes::record(context.store.finished(), daily::today());
    context.show_warnings();
    context
        .ui
        .tell(pages::record(&record, session.choices.style))
}
