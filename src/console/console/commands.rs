//! What each command does to the console, and each answer from its host.

use super::Console;
use crate::arcade::{Role, RoomCommand};
use crate::console::command::{Command, Kind, Page};
use crate::console::company;
use crate::console::context::Context;
use crate::console::link::Exit;
use crate::console::pages::{Home, Viewer, pause};
use crate::console::session::{Destination, Session};
use crate::console::{Finding, Question, Request, Start};
use crate::machine::Level;
use crate::run::RunSpec;
use crate::terminal::Peer;
use crate::time::Time;

const NOTICE_TIME: Time = Time::from_secs(6);

impl Console {
    pub(super) fn apply(&mut self, command: Command) {
        let (now, role) = (self.now, self.session.role());
        self.revision += u64::from(!matches!(command, Command::Room(_) | Command::Interrupt));
        match command {
            Command::Redraw => {}
            Command::Repaint => self.link.repaint(),
            Command::Open(page) => self.open(page),
            Command::Close => self.keep_pages(self.pages.len().saturating_sub(1)),
            Command::CloseAll => self.keep_pages(0),
            Command::Interrupt => {
                let playing = !self.session.member.snapshot().run.spec().demo;
                if playing && role == Role::Owner && self.pages.is_empty() {
                    self.apply(Command::open(pause()));
                }
            }
            Command::Home => {
                let cursor = context!(self).game();
                let is_lesson = |text: &str| self.player.taught.contains(text);
                self.notice.take_if(|(text, until)| {
                    until.is_none() || self.session.is_test || is_lesson(text)
                });
                self.go(Destination::Preview(cursor));
                self.pages = std::mem::take(&mut self.parked);
                if self.pages.is_empty() {
                    self.pages.push(Box::new(Home::new(cursor)));
                }
            }
            Command::Leave(exit) => {
                // A suspended game may never be resumed, so it is saved too.
                self.session.save(&mut self.player, true, now);
                self.link.leave(exit, now);
                if exit == Exit::Quit && role != Role::Owner {
                    self.session.member.send(RoomCommand::Leave, now);
                }
                self.apply(Command::Interrupt);
            }
            Command::Go(destination) => self.go(destination),
            Command::Play(spec, place) => {
                let seed = if spec.day.is_some() { spec.seed } else { self.rng.next_seed() };
                self.go(place(RunSpec { seed, ..spec }));
            }
            Command::Test(spec) => {
                self.parked = std::mem::take(&mut self.pages);
                self.go(Destination::Start(Start::Play(spec)));
                self.session.is_test = true;
                self.notify("T or Esc goes back to the editor");
            }
            Command::Ask(errand) => self.requests.push(Request::Errand(errand)),
            Command::Look(question) => self.player.ask(question),
            Command::Review => self
                .replay()
                .into_iter()
                .for_each(|it| self.player.ask(Question::Review(it.into()))),
            Command::Room(command @ (RoomCommand::Restart(_) | RoomCommand::Rematch)) => {
                self.backlog.spend_all();
                self.session.save(&mut self.player, true, now);
                self.session.member.send(command, now);
                self.follow_room();
                if self.session.ended.is_none() {
                    self.apply(Command::CloseAll);
                }
            }
            Command::Room(command) => self.session.member.send(command, now),
            Command::Change(edit) => {
                let (before, was_watchable) =
                    (self.player.settings().assist, self.player.is_watchable());
                self.player.change(edit);
                self.show_presence();
                if self.player.is_watchable() != was_watchable {
                    self.session.member.send(RoomCommand::AllowWatchers(!was_watchable), now);
                }
                if self.player.settings().assist != before {
                    self.session
                        .member
                        .send(RoomCommand::Assist(self.player.settings().assist), now);
                }
                // The initials on a finished game's row may be among the changes.
                if self.session.ended.is_some() {
                    self.session.save(&mut self.player, true, now);
                }
            }
            Command::Rename(name) => self.apply(company::rename(name, &self.player)),
            Command::Invite(name) => self.apply(company::invite(
                &name,
                &self.session.member.snapshot(),
                &self.player,
                now,
            )),
            Command::ToggleMap => self.session.map ^= true,
            Command::Inspect => {
                let line =
                    self.session.member.snapshot().run.inspect().filter(|_| role == Role::Owner);
                line.into_iter().for_each(|line| self.notify(line));
            }
            Command::Notify(text) => self.notice = Some((text, Some(now + NOTICE_TIME))),
            Command::Blip(sound) => self.audio.blip = Some(sound),
            Command::Several(commands) => {
                commands.into_iter().for_each(|command| self.apply(command))
            }
        }
    }

    fn go(&mut self, destination: Destination) {
        self.backlog.spend_all();
        match Session::open(destination, &self.player, &mut self.rng, self.now) {
            Ok(session) => {
                let mut old = std::mem::replace(&mut self.session, session);
                old.save(&mut self.player, true, self.now);
                self.player.ask(Question::Standings(self.session.board.clone()));
                old.member.send(RoomCommand::Leave, self.now);
                self.controller.joypad_used = false;
                self.show_presence();
                if !self.session.is_preview {
                    self.pages.clear();
                    self.follow_room();
                }
            }
            Err(refusal) => self.notify(format!("Sorry, {refusal}")),
        }
    }

    fn open(&mut self, page: Box<dyn Page>) {
        match page.kind() {
            Kind::Costly => self.backlog.spend_all(),
            Kind::Pause => self.link.menu_opened = true,
            // It can be opened from anywhere, and the stack must not grow without end.
            Kind::Help => self.pages.retain(|page| page.kind() != Kind::Help),
            _ => {}
        }
        self.pages.push(page);
        self.keep_pages(self.pages.len());
    }

    /// Closes all but the first `count` pages. The game goes on only when there are none.
    fn keep_pages(&mut self, count: usize) {
        self.pages.truncate(count);
        self.controller.held_nav = None;
        self.apply(Command::Room(RoomCommand::ReleaseAll));
        if !self.session.is_preview {
            self.apply(Command::Room(RoomCommand::Pause(count > 0)));
        }
        if count == 0 {
            let held = Vec::from_iter(self.controller.held_directions(&context!(self)));
            self.apply(Command::Several(held));
        }
    }

    pub(super) fn reload(&mut self, level: Result<Level, String>) {
        // The player is in the editor, so a paused game stays paused.
        let paused = self.pages.last().is_some_and(|page| page.kind() == Kind::Pause);
        match level {
            _ if self.session.member.snapshot().run.level_index().is_some()
                || self.session.is_test => {}
            Ok(level) => {
                self.apply(Command::Room(RoomCommand::Restart(Some(level.into()))));
                self.apply(if paused { Command::open(pause()) } else { Command::Redraw });
                self.notify("Level reloaded");
            }
            Err(fault) => {
                self.notice = Some((fault, None));
                self.apply(Command::Redraw);
            }
        }
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        // What was asked for in a menu comes too late once a game or another screen has opened.
        let in_menu = self.pages.last().is_some_and(|page| !page.kind().fills_screen());
        let (paused, mut command) = (Command::open(pause()), Command::Redraw);
        match finding {
            Finding::Standings(standings) => {
                self.company.announce(&standings, &self.player);
                self.player.remember(standings)
            }
            Finding::Own(own) => self.player.own = own,
            Finding::Ghost(level, track) => {
                self.session.race.receive(&level, track, &self.session.member.snapshot().run)
            }
            Finding::Replay(replay, from, id) if in_menu => {
                command = Command::open(Viewer::new(replay, from, id, false))
            }
            Finding::Unfinished(run, id) if in_menu => {
                command = Command::Go(Destination::Resume(run, id)).then(paused)
            }
            Finding::Afresh(spec) if in_menu => {
                let why = Command::Notify(
                    "The game has changed, so you go on from the start of your level".into(),
                );
                command = Command::Go(Destination::Start(Start::Play(spec))).then(paused).then(why)
            }
            Finding::Overtaken(id) if id == self.session.member.snapshot().roster.run_id => {
                command = Command::Home
                    .then(Command::Notify("That run has gone on at another terminal".into()))
            }
            Finding::Failed(cause) => command = Command::Notify(cause),
            Finding::Replay(..)
            | Finding::Unfinished(..)
            | Finding::Overtaken(_)
            | Finding::Afresh(_) => {}
        }
        self.apply(command);
    }
}
