//! The home menu, from which every mode can be found without a flag.

use super::choices::Choices;
use super::sitting::Session;
use super::{own_words, settings};
use crate::modes::{self, MODES, Mode, Place, classic};
use crate::rules::Difficulty;
use crate::ui::{Exit, Item, Page, Tone, pages};
use crate::words::{bank, daily};

const ANY_CATEGORY: &str = "Anything";

enum Action {
    Play(&'static Mode),
    Resume,
    Open(fn(&mut Session<'_>) -> Result<(), Exit>),
}

/// Shows the menu once, and does what is chosen.
pub fn home(session: &mut Session<'_>) -> Result<(), Exit> {
    session.recap.pause(session.kit.ui.as_mut());
    if let Some(player) = session.kit.store.player() {
        session
            .kit
            .ui
            .say(Tone::Advice.note(format!("Hello, {}!", player.name())));
    }
    let offers = offers(session);
    let action = session.choose(None, offers, 0)?.ok_or(Exit::Quit)?;
    act(action, session)
}

fn act(action: Action, session: &mut Session<'_>) -> Result<(), Exit> {
    match action {
        Action::Play(mode) => Err(session.play(mode, &session.request())),
        Action::Resume => Err(session.resume()),
        Action::Open(open) => open(session),
    }
}

fn offers(session: &mut Session<'_>) -> Vec<(Item, Action)> {
    let category = session.choices.category.unwrap_or(ANY_CATEGORY);
    let difficulty = session.choices.difficulty.name();
    let mut offers = vec![(
        Item::new("Play", "Press Enter, or choose with the arrows"),
        Action::Play(&classic::MODE),
    )];
    if let Some(kept) = session.kit.store.peek_unfinished() {
        offers.push((
            Item::new("Continue", "").set_to(&modes::describe(&kept)),
            Action::Resume,
        ));
    }
    offers.extend([
        (
            Item::new("Category", "What the words are about").set_to(category),
            Action::Open(choose_category),
        ),
        (
            Item::new("Difficulty", "How hard they are").set_to(difficulty),
            Action::Open(choose_difficulty),
        ),
    ]);
    offers.extend(modes_at(Place::Home));
    offers.extend([
        (
            Item::new("Your own words", "Practice a spelling list"),
            Action::Open(own_words::open),
        ),
        (
            Item::new("More games", "Play a friend, or an evil snowman"),
            Action::Open(more_games),
        ),
        (
            Item::new("Your record", "Wins and streaks"),
            Action::Open(show_record),
        ),
        (
            Item::new("Settings", "Player, keys, picture and screen reader"),
            Action::Open(settings::open),
        ),
        (Item::new("Quit", ""), Action::Open(|_| Err(Exit::Quit))),
    ]);
    offers
}

fn modes_at(place: Place) -> Vec<(Item, Action)> {
    let there = MODES.iter().filter(|mode| mode.place == Some(place));
    there
        .map(|mode| (Item::new(mode.title, mode.about), Action::Play(mode)))
        .collect()
}

fn more_games(session: &mut Session<'_>) -> Result<(), Exit> {
    let chosen = session.choose(
        Some(Page::titled("More games")),
        modes_at(Place::MoreGames),
        0,
    )?;
    chosen.map_or(Ok(()), |action| act(action, session))
}

fn choose_category(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut offers = vec![(Item::new(ANY_CATEGORY, ""), None)];
    let difficulty = session.choices.difficulty;
    for category in bank::CATEGORIES
        .iter()
        .filter(|category| category.suits(difficulty))
    {
        let item = Item {
            emoji: category.emoji,
            ..Item::new(category.name, "")
        };
        offers.push((item, Some(category.name)));
    }
    if let Some(category) = session.change("Category", offers, session.choices.category)? {
        session.choose_anew(Choices {
            category,
            ..session.choices
        })?;
    }
    Ok(())
}

fn choose_difficulty(session: &mut Session<'_>) -> Result<(), Exit> {
    let offers = Difficulty::ALL.map(|level| {
        let words = match level {
            Difficulty::Starter => "Short words for ages 5 to 7, with clues",
            Difficulty::Easy => "Words that a nine-year-old knows, with clues",
            Difficulty::Normal => "Words of every kind",
            Difficulty::Hard => "The trickiest words",
        };
        (
            Item::new(level.name(), words).set_to(&format!("{} guesses", level.lives())),
            level,
        )
    });
    if let Some(difficulty) =
        session.change("Difficulty", offers.into(), session.choices.difficulty)?
    {
        let mut category = session.choices.category.and_then(bank::category_named);
        if let Some(unsuited) = category.take_if(|category| !category.suits(difficulty)) {
            let news = format!(
                "{} has too few starter words, so you will get words about anything.",
                unsuited.name
            );
            session.kit.ui.say(Tone::Advice.note(news));
        }
        let category = category.map(|category| category.name);
        session.choose_anew(Choices {
            category,
            difficulty,
            ..session.choices
        })?;
    }
    Ok(())
}

fn show_record(session: &mut Session<'_>) -> Result<(), Exit> {
    let kit = &mut session.kit;
    let record = modes::record(kit.store.finished(), daily::today());
    kit.pass_on_warnings();
    kit.ui.tell(pages::record(&record, session.choices.style))
}
