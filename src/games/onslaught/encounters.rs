//! What happens when things meet: shots, walls, monsters, heroes, tokens and gifts.
//! Whatever both heroes do in the same field pays both.

use super::art;
use super::effects::Words;
use super::loot::{Gift, Token};
use super::maze::{Side, Tile};
use super::routines::way_to_nearest;
use super::rules::Onslaught;
use super::shot::Flight;
use super::tuning::*;
use crate::machine::{Color, Cues, FIELDS_PER_SECOND as SECOND, Point, Rect, Sound};
use arrayvec::ArrayVec;

/// A chain of tokens climbs the major scale.
const SCALE: [i8; LONGEST_CHAIN as usize] = [0, 2, 4, 5, 7, 9, 11, 12];

/// Indices of heroes.
type Party = ArrayVec<usize, 2>;

impl Onslaught {
    pub(super) fn move_shots(&mut self, cues: &mut Cues) {
        let mut impacts = Vec::new();
        self.shots.retain_mut(|shot| {
            let flight = shot.fly(&self.maze);
            if let Flight::Struck(square) = flight {
                impacts.push((*shot, square));
            }
            flight == Flight::Flying
        });
        for &(shot, square) in &impacts {
            if let Tile::Crate { hits_left } = self.maze.tile(square) {
                self.maze.set(square, Tile::Crate { hits_left: hits_left.saturating_sub(1) });
                self.effects.puff(shot.body.centre(), art::WOOD);
                cues.play_pitched(shot.seat, Sound::Hit, -(hits_left as i8));
            } else {
                self.effects.puff(shot.body.centre(), art::DUST);
                cues.play_for(shot.seat, Sound::Ricochet);
            }
        }
        const BROKEN: Tile = Tile::Crate { hits_left: 0 };
        impacts.retain(|&(_, square)| self.maze.tile(square) == BROKEN);
        // A fan's shots arrive together, and pay once.
        impacts.dedup_by_key(|&mut (shot, square)| (shot.seat, square));
        for (shot, square) in impacts {
            self.pay(shot.seat.index(), CRATE_POINTS, cues);
            self.maze.set(square, Tile::Open);
            self.effects.explode(square * TILE + Point::new(TILE / 2, TILE / 2), art::WOOD);
            cues.play(Sound::Crumble);
        }
    }

    pub(super) fn strike_monsters(&mut self, cues: &mut Cues) {
        for index in (0..self.monsters.len()).rev() {
            let monster = &mut self.monsters[index];
            let mut struck_by = [false; 2];
            self.shots.retain(|shot| {
                let hit = monster.is_hit_by(shot.reach(), &self.maze);
                struck_by[shot.seat.index()] |= hit;
                monster.hits_left = monster.hits_left.saturating_sub(u8::from(hit));
                !hit
            });
            for hero in self.heroes.iter().filter(|hero| hero.has(Gift::Star)) {
                if monster.is_hit_by(hero.runner.body.area, &self.maze) {
                    (struck_by[hero.seat.index()], monster.hits_left) = (true, 0);
                }
            }
            if monster.hits_left == 0 {
                self.kill_monster(index, &(0..2).filter(|&by| struck_by[by]).collect(), cues);
            } else if struck_by.contains(&true) {
                monster.flinch = FLINCH;
                self.effects.puff(monster.body.centre(), art::color_of(monster.kind));
                cues.play(Sound::Hit);
            }
        }
    }

    fn kill_monster(&mut self, index: usize, killers: &Party, cues: &mut Cues) {
        let monster = self.monsters.swap_remove(index);
        let at = monster.body.centre();
        let to_hero = way_to_nearest(&self.maze, at, self.living());
        let towards = to_hero.and_then(|way| Side::of(way.x)).unwrap_or(monster.facing);
        self.tokens.push(Token::new(&monster.body, towards));
        self.effects.explode(at, art::color_of(monster.kind));
        cues.play(Sound::Pop);
        for &killer in killers {
            self.pay(killer, monster.kind.points(), cues);
        }
    }

    pub(super) fn hurt_heroes(&mut self, cues: &mut Cues) {
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            let touched = self.monsters.iter().any(|it| it.hurts(&hero.runner.body, &self.maze));
            if touched && hero.safety == 0 {
                self.kill_hero(index, cues);
            }
        }
    }

    pub(super) fn kill_hero(&mut self, index: usize, cues: &mut Cues) {
        let hero = &mut self.heroes[index];
        if hero.is_alive() {
            hero.die();
            self.effects.shatter(hero.centre(), hero.seat.color());
            cues.play_for(hero.seat, Sound::Death);
        }
    }

    pub(super) fn move_tokens(&mut self, cues: &mut Cues) {
        let heroes = self.living();
        // Like the clock, tokens wait while there is nobody to fetch them.
        let ageing = u32::from(!heroes.is_empty());
        for token in &mut self.tokens {
            let to_hero = way_to_nearest(&self.maze, token.body.centre(), heroes.clone());
            token.tumble(&self.maze, to_hero);
            token.left -= ageing;
        }
        while let Some(index) = self.tokens.iter().position(|token| token.left == 0) {
            let token = self.tokens.swap_remove(index);
            let cost = self.terms.time / 10;
            self.clock = self.clock.saturating_sub(cost);
            self.effects.explode(token.body.centre(), art::DANGER);
            self.tell_heroes(Words::Seconds(-((cost / SECOND) as i32)), art::DANGER);
            cues.play(Sound::Wither);
        }
    }

    pub(super) fn collect_tokens(&mut self, cues: &mut Cues) {
        for index in (0..self.tokens.len()).rev() {
            let body = self.tokens[index].body;
            let takers = self.heroes_touching(body.area);
            if !takers.is_empty() {
                self.tokens.swap_remove(index);
                self.effects.puff(body.centre(), art::GOLD);
            }
            for taker in takers {
                let hero = &mut self.heroes[taker];
                let points = hero.extend_chain();
                self.effects.say(hero.centre(), Words::Points(points), art::GOLD);
                cues.play_pitched(hero.seat, Sound::Coin, SCALE[hero.chain as usize - 1]);
                self.pay(taker, points, cues);
            }
        }
    }

    pub(super) fn collect_gifts(&mut self, cues: &mut Cues) {
        for index in (0..self.parcels.len()).rev() {
            let (gift, body) = (self.parcels[index].gift, self.parcels[index].body);
            let takers = self.heroes_touching(body.area);
            if takers.is_empty() {
                continue;
            }
            self.parcels.swap_remove(index);
            self.effects.explode(body.centre(), art::GOLD);
            let words = if gift == Gift::Clock {
                self.clock += gift.time();
                Words::Seconds((gift.time() / SECOND) as i32)
            } else {
                Words::Plain(gift.name())
            };
            self.effects.say(body.centre(), words, Color::WHITE);
            for taker in takers {
                if gift != Gift::Clock {
                    self.heroes[taker].power = Some((gift, gift.time()));
                }
                cues.play_for(self.heroes[taker].seat, Sound::PowerUp);
                self.pay(taker, GIFT_POINTS, cues);
            }
        }
    }

    fn heroes_touching(&self, area: Rect) -> Party {
        let living = self.heroes.iter().filter(|hero| hero.is_alive());
        let touching = living.filter(|hero| self.maze.touch(hero.runner.body.area, area));
        touching.map(|hero| hero.seat.index()).collect()
    }

    pub(super) fn pay(&mut self, index: usize, points: u32, cues: &mut Cues) {
        let hero = &mut self.heroes[index];
        if hero.earn(points) {
            self.effects.say(hero.centre(), Words::Plain("EXTRA LIFE"), hero.seat.color());
            cues.play_for(hero.seat, Sound::ExtraLife);
        }
    }
}
