//! Who is to play a game for several, and where.

use crate::arcade::PartyCommand;
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{MOST_VIEWS, Start};
use crate::machine::{Mode, Skill};
use crate::run::RunSpec;
use crate::text;

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

#[derive(Clone, Copy)]
enum Choice {
    Game,
    Pack,
    Mode,
    Players,
    Bots,
    Skill,
    Expedition,
    Level,
}

pub fn level_item(spec: &RunSpec, level: usize) -> Item {
    let name = text::truncate(spec.name_at(level), 30);
    Item::option("Level", format!("{}/{} {name}", level + 1, spec.count()), Command::Redraw)
}

pub struct Lineup {
    spec: RunSpec,
    /// How many are in the room, if it chooses a room's next game.
    party_size: Option<usize>,
    /// Whether it has a row for the pack. That is settled once, so that no row moves while it is open.
    offers_packs: bool,
    cursor: usize,
}

pub fn next_skill(skill: Skill, nav: Nav) -> Skill {
    SKILLS[nav.cycle(skill as usize, SKILLS.len())]
}

pub fn skill_item(skill: Skill) -> Item {
    Item::option("Bots' skill", format!("{skill:?}").to_lowercase(), Command::Redraw)
}

/// The modes that a room can play the levels of `spec` in.
pub fn modes_for_several(spec: &RunSpec) -> Vec<&'static Mode> {
    spec.modes()
        .into_iter()
        .filter(|suited| suited.most_seats > 1)
        .map(|suited| suited.mode)
        .collect()
}

/// The built-in levels of the game of `spec`, and then each of its packs that several can play.
fn level_sets(spec: &RunSpec, cx: &Context) -> Vec<RunSpec> {
    let installed = cx.player.config.library.installed();
    let packs = installed.packs.iter().filter(|pack| pack.cartridge.id == spec.cartridge.id);
    let sets = packs.map(|pack| RunSpec::of_pack(pack.clone(), 0));
    let mut sets = Vec::from_iter([RunSpec::new(spec.cartridge, 0, 0)].into_iter().chain(sets));
    sets.retain(|set| !modes_for_several(set).is_empty());
    sets
}

/// Gives as many of a party of `size` a seat as `spec` can.
fn with_party(spec: RunSpec, size: usize) -> RunSpec {
    let people =
        if spec.mode.is_drop_in() { spec.most_seats() } else { size.max(2).min(spec.most_seats()) };
    spec.with_players(people, 0)
}

impl Lineup {
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let (people, bots) = if !spec.mode.is_drop_in() {
            (spec.seats, 0)
        } else if cx.player.config.is_on_server() {
            (spec.most_seats(), 0)
        } else {
            (1, spec.mode.filled_seats().max(MOST_VIEWS).min(spec.most_seats()) - 1)
        };
        Self {
            spec: spec.with_players(people, bots),
            party_size: None,
            offers_packs: false,
            cursor: 0,
        }
    }

    /// With the cursor on "Open a room", which "Join" comes before in a mode that anybody can drop into.
    pub fn for_new_room(spec: RunSpec, cx: &Context) -> Self {
        Self { cursor: usize::from(spec.mode.is_drop_in()), ..Self::new(spec, cx) }
    }

    /// For a room's leader. It starts from what the room plays.
    pub fn for_party(GameContext { room, .. }: &GameContext, cx: &Context) -> Self {
        let now_playing = room.run.spec();
        let size = room.linked_players().count();
        let mut spec = RunSpec {
            pack: now_playing.pack.clone(),
            skill: now_playing.skill,
            ..RunSpec::new(now_playing.cartridge, 0, 0)
        }
        .in_mode(now_playing.mode)
        .at(room.run.level_index().unwrap_or(0));
        if now_playing.is_expedition() {
            spec = spec.into_expedition();
        }
        let offers_packs =
            spec.pack.is_some() || !cx.player.config.library.installed().packs.is_empty();
        // A cup has chosen the seats of its match, so they say nothing of what the leader wants.
        let spec = match room.roster.cup {
            Some(_) => with_party(spec, size),
            None => spec.with_players(now_playing.people(), now_playing.bots),
        };
        Self { spec, party_size: Some(size), offers_packs, cursor: 0 }
    }

    /// In the order of their rows, which follow those that start the game.
    fn choices(&self) -> Vec<Choice> {
        let RunSpec { cartridge, mode, pack, .. } = &self.spec;
        let mut choices =
            if self.party_size.is_some() { vec![Choice::Game, Choice::Mode] } else { Vec::new() };
        if self.offers_packs {
            choices.insert(1, Choice::Pack);
        }
        choices.extend([Choice::Players, Choice::Bots, Choice::Skill]);
        let is_co_op = cartridge.co_op_mode().is_some_and(|co_op| co_op.name == mode.name);
        if is_co_op && pack.is_none() && RunSpec::expedition(cartridge, 0).is_some() {
            choices.push(Choice::Expedition);
        }
        if !self.spec.is_expedition() {
            choices.push(Choice::Level);
        }
        choices
    }

    fn changed(&self, choice: Choice, nav: Nav, cx: &Context) -> RunSpec {
        let spec = &self.spec;
        let most_seats = spec.most_seats();
        let in_mode = |other: RunSpec, mode| {
            let other = RunSpec { skill: spec.skill, ..other.at(0).in_mode(mode) };
            with_party(other, self.party_size.unwrap_or(1))
        };
        match choice {
            Choice::Game => {
                let all = cx.player.config.catalogue.iter().map(|game| RunSpec::new(game, 0, 0));
                let mut games =
                    Vec::from_iter(all.filter(|game| !modes_for_several(game).is_empty()));
                let index = games.iter().position(|game| game.cartridge.id == spec.cartridge.id);
                let game = games.swap_remove(nav.cycle(index.unwrap_or(0), games.len()));
                let mode = modes_for_several(&game)[0];
                in_mode(game, mode)
            }
            Choice::Pack => {
                let identity = |set: &RunSpec| {
                    set.pack.as_ref().map(|pack| (pack.key.clone(), pack.modes[0].mode.name))
                };
                let mut sets = level_sets(spec, cx);
                let index = sets.iter().position(|set| identity(set) == identity(spec));
                let set = sets.swap_remove(nav.cycle(index.unwrap_or(0), sets.len()));
                let modes = modes_for_several(&set);
                let same_mode = modes.iter().find(|mode| mode.name == spec.mode.name);
                in_mode(set, same_mode.unwrap_or(&modes[0]))
            }
            Choice::Mode => {
                let modes = modes_for_several(spec);
                let index = modes.iter().position(|mode| mode.name == spec.mode.name);
                in_mode(spec.clone(), modes[nav.cycle(index.unwrap_or(0), modes.len())])
            }
            Choice::Players => {
                let most_people = if cx.player.config.is_on_server() {
                    most_seats
                } else {
                    most_seats.min(MOST_VIEWS)
                };
                let people = 1 + nav.cycle(spec.people() - 1, most_people);
                // A bot that only made up the number gives way.
                let has_spare_bot =
                    people > spec.people() && spec.seats == *spec.mode.seats.start();
                let bots = spec.bots.saturating_sub(has_spare_bot.into()).min(most_seats - people);
                spec.clone().with_players(people, bots)
            }
            Choice::Bots => {
                let most_bots = (most_seats - spec.people()).min(RunSpec::MOST_BOTS);
                spec.clone().with_players(spec.people(), nav.cycle(spec.bots, most_bots + 1))
            }
            Choice::Skill => RunSpec { skill: next_skill(spec.skill, nav), ..spec.clone() },
            Choice::Expedition if spec.is_expedition() => spec.clone().at(0),
            Choice::Expedition => spec.clone().into_expedition(),
            Choice::Level => {
                spec.clone().at(nav.cycle(spec.first_level().unwrap_or(0), spec.count()))
            }
        }
    }

    fn start_items(&self, cx: &Context) -> Vec<Item> {
        let spec = &self.spec;
        if self.party_size.is_some() {
            let change = Command::party(PartyCommand::ChangeGame(spec.clone().into()));
            let cup = cx.game.as_ref().and_then(|game| game.room.roster.cup.as_ref());
            let ends_cup = cup.is_some_and(|cup| cup.has_begun() && !cup.is_over());
            let note = if ends_cup { "which ends the cup" } else { "with this room" };
            return vec![Item::new("Play", change).with_note(note)];
        }
        let mut items = Vec::new();
        if cx.player.config.is_on_server() {
            if spec.mode.is_drop_in() {
                let join = Command::Play(spec.clone(), |spec| Start::Quick(Some(spec)));
                items.push(Item::new("Join", join).with_note("whoever is playing"));
            }
            let note = format!("for {}; see Players below", spec.people());
            items.push(
                Item::new(
                    "Open a room",
                    Command::Play(spec.clone(), |spec| Start::OpenRoom(spec.into())),
                )
                .with_note(note),
            );
        }
        // More people than one terminal takes are meant for a room, so only one is here.
        let people_here = if spec.people() > MOST_VIEWS { 1 } else { spec.people() };
        let play = Command::Play(spec.clone().with_players(people_here, spec.bots), Start::Play);
        items.push(Item::new("Play", play).with_note("at this terminal"));
        items
    }

    fn choice_item(&self, choice: Choice) -> Item {
        let spec = &self.spec;
        match choice {
            Choice::Game => Item::option("Game", spec.cartridge.title, Command::Redraw),
            Choice::Pack => {
                let title = spec
                    .pack
                    .as_ref()
                    .map_or("built-in levels".into(), |pack| pack.credited_title());
                Item::option("Pack", text::truncate(&title, 36), Command::Redraw)
            }
            Choice::Mode => Item::option("Mode", spec.mode.name, Command::Redraw),
            Choice::Players => Item::option("Players", spec.people().to_string(), Command::Redraw),
            Choice::Bots => Item::option("Bots", spec.bots.to_string(), Command::Redraw),
            Choice::Skill => skill_item(spec.skill),
            Choice::Expedition => Item::switch("Expedition", spec.is_expedition(), Command::Redraw),
            Choice::Level => level_item(spec, spec.first_level().unwrap_or(0)),
        }
    }
}

impl InputHandler for Lineup {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        if matches!(nav, Nav::Left | Nav::Right | Nav::Confirm)
            && let Some(index) = self.cursor.checked_sub(self.start_items(cx).len())
            && let Some(&choice) = self.choices().get(index)
        {
            self.spec = self.changed(choice, nav, cx);
        }
        navigate_items(items, &mut self.cursor, nav)
    }
}

impl Page for Lineup {
    fn card(&self, cx: &Context) -> Card {
        let card = Card::new(self.spec.title(), Card::MEDIUM, cx.size).with_text(self.spec.goal());
        Card { accent: Some(self.spec.cartridge.accent), ..card }
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = self.start_items(cx);
        items.extend(self.choices().into_iter().map(|choice| self.choice_item(choice)));
        items.push(Item::back());
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
