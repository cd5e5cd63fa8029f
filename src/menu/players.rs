//! Who is playing: choosing a player, and adding, renaming, joining and removing them.

use crate::game::Choices;
use crate::game::Recap;
use crate::game::Session;
use crate::language::{Language, tr};
use crate::store::{Player, PlayerEvent};
use crate::ui::{Exit, Item, Page, Question, Tone, has_a_person, sentences};

#[derive(PartialEq)]
enum Who {
    Known(Option<Player>),
    New,
    Several,
    Change,
}

#[derive(PartialEq)]
enum Outcome {
    Chosen,
    WentBack,
    AskAgain,
}

/// At the start of the menu, when there is more than one person that it could be.
pub fn ask_who(session: &mut Session<'_>) -> Result<(), Exit> {
    loop {
        match choose(&tr!("Who is playing?"), session)? {
            Outcome::Chosen => return Ok(()),
            Outcome::WentBack => return Err(Exit::Quit),
            Outcome::AskAgain => {}
        }
    }
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    while choose(&tr!("Player"), session)? == Outcome::AskAgain {}
    Ok(())
}

fn choose(title: &str, session: &mut Session<'_>) -> Result<Outcome, Exit> {
    let players = session.context.store.roster().in_alphabetical_order();
    let mut options = vec![(Item::new(tr!("No name"), ""), Who::Known(None))];
    for player in &players {
        options.push((
            Item::new(player.name(), ""),
            Who::Known(Some(player.clone())),
        ));
    }
    options.push((Item::new(tr!("New player"), ""), Who::New));
    if session.context.store.saves() {
        options.push((
            Item::new(tr!("Add a class"), tr!("Type several names")),
            Who::Several,
        ));
        if !players.is_empty() {
            options.push((
                Item::new(tr!("Rename, join or remove a player"), ""),
                Who::Change,
            ));
        }
    }
    let current = Who::Known(session.context.store.player().cloned());
    match session.change(title, options, current)? {
        None => return Ok(Outcome::WentBack),
        Some(Who::Known(player)) => {
            switch_to(player, session)?;
            return Ok(Outcome::Chosen);
        }
        Some(Who::New) => return add_one(session),
        Some(Who::Several) => add_several(session)?,
        Some(Who::Change) => change_one(players, session)?,
    }
    Ok(Outcome::AskAgain)
}

fn add_one(session: &mut Session<'_>) -> Result<Outcome, Exit> {
    session.explain(
        tr!("New player"),
        tr!("What is your name? Enter alone goes back."),
    );
    let Some(name) = ask_for_name(session)? else {
        return Ok(Outcome::WentBack);
    };
    let player = session.context.store.enroll(&name);
    switch_to(Some(player), session)?;
    Ok(Outcome::Chosen)
}

fn add_several(session: &mut Session<'_>) -> Result<(), Exit> {
    session.explain(
        tr!("Add a class"),
        tr!("Type one name on each line. An empty line ends the list."),
    );
    while let Some(name) = ask_for_name(session)? {
        let player = session.context.store.enroll(&name);
        session.say(Tone::Good.note(tr!("Added: {word}", word = player.name())));
    }
    Ok(())
}

/// `None` for Enter alone.
fn ask_for_name(session: &mut Session<'_>) -> Result<Option<Player>, Exit> {
    loop {
        let name = session.context.ui.ask(&Question::Line(tr!("Name")))?;
        match Player::named(&name) {
            _ if name.trim().is_empty() => return Ok(None),
            Ok(player) => return Ok(Some(player)),
            Err(why) => session.say(sentences::sorry(why)),
        }
    }
}

fn pick(
    title: String,
    players: Vec<Player>,
    session: &mut Session<'_>,
) -> Result<Option<Player>, Exit> {
    let options = players
        .into_iter()
        .map(|player| (Item::new(player.name(), ""), player));
    session.choose(Some(Page::titled(title)), options.collect(), 0)
}

type Change = fn(Player, &mut Session<'_>) -> Result<Option<PlayerEvent>, Exit>;

fn change_one(players: Vec<Player>, session: &mut Session<'_>) -> Result<(), Exit> {
    let has_others = players.len() > 1;
    let Some(player) = pick(tr!("Which player?"), players, session)? else {
        return Ok(());
    };
    let mut options: Vec<(Item, Change)> = vec![(Item::new(tr!("Rename"), ""), rename)];
    if has_others {
        options.push((
            Item::new(
                tr!("Join to another player"),
                tr!("For one person with two names"),
            ),
            join,
        ));
    }
    options.push((Item::new(tr!("Remove"), ""), remove));
    if let Some(change) = session.choose(Some(Page::titled(player.name())), options, 0)?
        && let Some(event) = change(player, session)?
    {
        let store = &mut session.context.store;
        store.note(&event);
        // Whoever is playing may now have another name, more rounds, or no place at all.
        let roster = store.roster();
        let playing = store.player().map(|player| roster.resolve(player));
        switch_to(
            playing.filter(|player| roster.players().contains(player)),
            session,
        )?;
    }
    Ok(())
}

fn rename(old: Player, session: &mut Session<'_>) -> Result<Option<PlayerEvent>, Exit> {
    session.explain(
        old.name(),
        tr!("What is the right name? Enter alone goes back."),
    );
    let Some(new) = ask_for_name(session)? else {
        return Ok(None);
    };
    match session.context.store.roster().called(&new) {
        Some(other) if other != old => ask_to_join(old, other, session),
        _ => Ok(Some(PlayerEvent::Renamed { old, new })),
    }
}

fn join(from: Player, session: &mut Session<'_>) -> Result<Option<PlayerEvent>, Exit> {
    let mut others = session.context.store.roster().in_alphabetical_order();
    others.retain(|other| *other != from);
    match pick(
        tr!("Who is {name} really?", name = from.name()),
        others,
        session,
    )? {
        Some(into) => ask_to_join(from, into, session),
        None => Ok(None),
    }
}

fn ask_to_join(
    from: Player,
    into: Player,
    session: &mut Session<'_>,
) -> Result<Option<PlayerEvent>, Exit> {
    let question = tr!(
        "Join {from} to {into}?",
        from = from.name(),
        into = into.name()
    );
    let outcome = tr!(
        "{into} will have the rounds and tests of both. The menu cannot part them again.",
        into = into.name()
    );
    Ok(session
        .confirm(question, outcome)?
        .then_some(PlayerEvent::Joined { from, into }))
}

fn remove(player: Player, session: &mut Session<'_>) -> Result<Option<PlayerEvent>, Exit> {
    let question = tr!("Remove {name} from the menu?", name = player.name());
    let outcome = tr!("Nothing is deleted. Adding the same name again brings the record back.");
    Ok(session
        .confirm(question, outcome)?
        .then_some(PlayerEvent::Removed(player)))
}

fn switch_to(player: Option<Player>, session: &mut Session<'_>) -> Result<(), Exit> {
    let store = &mut session.context.store;
    store.note(&PlayerEvent::Chosen(player.clone()));
    store.switch_to(player);
    let mut remembered = store.remembered();
    let is_new = remembered.is_empty();
    // A new player keeps the language that they were asked their name in.
    let language = session.choices.language;
    if is_new
        && session.knows_who_plays
        && language != Language::of_the_locale().unwrap_or(Language::english())
        && has_a_person()
    {
        store.remember("language", language.code());
        remembered.insert("language".into(), language.code().into());
    }
    // Someone who got here by ear must not be dropped into a screen of pictures. But the next pupil
    // at this computer may have been asked by ear only because the last one listens.
    let has_asked = session.flags.screen_reader && has_a_person() && !session.knows_who_plays;
    let is_a_new_listener =
        session.choices.style.screen_reader && session.knows_who_plays && is_new;
    if has_asked || is_a_new_listener {
        store.remember("screen-reader", "on");
        remembered.insert("screen-reader".into(), "on".into());
    }
    session.recap = Recap::default();
    session.knows_who_plays = true;
    session.adopt(Choices::at_the_menu(session.flags, &remembered)?)
}
