"""Runs from an address and a list of moves."""

from shape_arcade.games import LISTINGS
from shape_arcade.rules.run import Run
from shape_arcade.rules.run_code import Deal, write_code
from shape_arcade.rules.searching import answer_of
from shape_arcade.rules.timeline import numbers_of, trace
from shape_arcade.shell.address import read_address
from shape_arcade.shell.records.slot import Slot


def deal_at(address):
    listing, options, seed, *_ = read_address(address, LISTINGS)
    return Deal(listing.name, options, Slot(listing, options).first_seed if seed is None else seed)


def run_of(address, moves=""):
    name, options, seed = deal_at(address)
    rules = next(each.puzzle.rules for each in LISTINGS if each.name == name)
    return Run.dealt(rules, options, seed).followed_by(moves.split())


def timeline_of(run):
    return answer_of(trace(run.rules, run.options, run.seed, numbers_of(run)))


def code_for(address, moves, is_assisted=False):
    return write_code(deal_at(address), numbers_of(run_of(address, moves)), is_assisted).text
