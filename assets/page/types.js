/** The shapes of what the host sends. docs/phones.md describes them. This file holds only types. */

/**
 * @typedef {object} Seat What everyone may see of one seat.
 * @property {string} name
 * @property {string} colour
 * @property {boolean} rival
 * @property {boolean} present
 * @property {boolean} connected
 * @property {boolean} away
 * @property {boolean} ready
 * @property {number} rank
 * @property {number[]} dice
 * @property {string} note
 */

/**
 * @typedef {object} Advice The coach's move and words.
 * @property {number} step
 * @property {string} move
 * @property {number[]} keep
 * @property {string | null} box
 * @property {string} words
 * @property {string} plain
 * @property {string} odds
 */

/**
 * @typedef {object} Result
 * @property {string} verdict
 * @property {string} accuracy
 * @property {(Advice & {title: string, dice: number[], played: string}) | null} idea
 */

/**
 * @typedef {object} Sheet
 * @property {Record<string, number | undefined>} points
 * @property {Bonus | null} bonus
 * @property {number} yacht_bonus
 * @property {string | null} due The one box that a forced order allows.
 * @property {string[]} locked The open boxes that score only after a first five alike.
 */

/**
 * @typedef {object} Bonus The upper bonus. `target` and `worth` are its first step's.
 * @property {number} points
 * @property {number} so_far
 * @property {number} target
 * @property {number} worth
 * @property {{target: number, worth: number} | null} next The next step, if it can be reached.
 * @property {string} note
 */

/** @typedef {{id: string, name: string, rule: string, face: number}} Box */

/**
 * @typedef {object} View The table as one person sees it.
 * @property {number | null} seat
 * @property {string} name
 * @property {number} step
 * @property {boolean} may_move
 * @property {number | null} to_move
 * @property {number[]} dice
 * @property {number[]} held
 * @property {number} rolls_left
 * @property {Record<string, number | undefined>} options
 * @property {Record<string, number | undefined>} [gains]
 * @property {Record<string, string | undefined>} [notes] A few words on some of the open boxes.
 * @property {"none" | "hints" | "coach"} help
 * @property {string} status
 * @property {string} [news]
 * @property {string} [rolls_words]
 * @property {string | null} [choice]
 * @property {Sheet} [sheet]
 * @property {Result} [result]
 * @property {boolean} started
 * @property {boolean} finished
 * @property {"together" | "turns"} pace
 * @property {number | null} host
 * @property {boolean} is_host
 * @property {number} moment
 * @property {number[]} awaited
 * @property {number[]} throw
 * @property {number[]} totals
 * @property {Seat[]} seats
 * @property {string[]} watchers
 * @property {Box[]} boxes
 * @property {string[]} colours The name of each face's colour, if the rules have colours.
 * @property {{rules: string, about_rules: string, pace: string, about_pace: string, progress: string}} words
 * @property {object[]} [records]
 * @property {Podium} [podium]
 */

/**
 * @typedef {object} Podium
 * @property {string} headline
 * @property {string | null} played_best
 * @property {number | null} served_winner The seat that has won by five alike on a first roll.
 * @property {string} served_win The sentence that says so.
 */

/**
 * @typedef {object} Reply Any message from the host. It has one of these, or a seat and its token.
 * @property {string} [error]
 * @property {string} [message]
 * @property {string} [table]
 * @property {string[]} [names]
 * @property {string} [token]
 * @property {boolean} [left]
 * @property {boolean} [solving]
 * @property {View} [view]
 * @property {Advice} [hint]
 * @property {Advice} [warning]
 */

/** @typedef {(message: object) => void} Send */

export {};
