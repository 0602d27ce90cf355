"""A student's Hangman client: small_client.py [QUIRK...] HOST PORT. Some quirks are mistakes."""
import os
import select
import socket
import sys

quirks = set(sys.argv[1:-2])
link = None
unread = b""
sys.stdout = open(1, "w", buffering=1, closefd=False)  # as usual, whatever PYTHONUNBUFFERED says


def connect():
    global link
    link = socket.create_connection((sys.argv[-2], int(sys.argv[-1])))


def ask(prompt):
    if "never_flushes" in quirks:
        sys.stdout.write(prompt)
        return sys.stdin.readline().strip()
    if "prompts_on_own_line" in quirks:
        print(prompt)
        return input()
    return input(prompt)


def take(count):
    global unread
    if "one_read_is_one_packet" in quirks:
        taken, unread = unread[:count], unread[count:]
        return taken
    taken = b""
    while len(taken) < count:
        more = link.recv(count - len(taken))
        taken += more
        if not more or "trusts_each_read" in quirks:
            break
    return taken


def read_guess(tried):
    while True:
        typed = ask("Your guess> " if "own_words" in quirks else "Letter to guess: ")
        is_repeat = typed in list(tried)
        if "keeps_capitals" not in quirks:
            typed = typed.lower()
        if "takes_first_letter" in quirks:
            typed = typed[:1]
        if "lowers_too_late" not in quirks:
            is_repeat = typed in tried
        if len(typed) != 1 or not (typed.isalpha() or "sends_digits" in quirks):
            if "refuses_in_silence" not in quirks:
                print("One letter!" if "own_words" in quirks else "Error! Please guess one letter.")
        elif is_repeat and "words_repeats_freely" in quirks:
            print(f"You have had {typed}.")
        elif is_repeat and "sends_repeats" not in quirks:
            print(f"Error! Letter {typed.upper()} has been guessed before, please guess another letter.")
        else:
            return typed.encode()


def send_guess(letter):
    if "length_as_digit" in quirks:
        link.sendall(b"1" + letter)
    elif "no_length" in quirks:
        link.sendall(letter)
    elif "length_as_int" in quirks:
        link.sendall(b"\0\0\0\1" + letter)
    else:
        link.sendall(b"\1")
        link.sendall(letter)
    if "line_end_after_guess" in quirks:
        link.sendall(b"\n")


def play_board():
    letters, count = take(1)[0], take(1)[0]
    word, misses = take(letters).decode(), take(count).decode()
    if "hides_board" not in quirks:
        print(f"\x1b[1m{word.upper()}\x1b[0m" if "decorates" in quirks else " ".join(word))
    shown = misses[-1:] if "shows_last_miss_only" in quirks else misses
    print("Incorrect Guesses:", ", ".join(shown.upper()) if "decorates" in quirks else shown, "\n")
    while misses and "spins_after_a_miss" in quirks:
        pass
    if ("_" in word and count < 6) or "prompts_after_last_board" in quirks:
        send_guess(read_guess(word if "forgets_misses" in quirks else word + misses))


def start():
    if "connects_late" not in quirks:
        connect()
    if "listens_before_asking" in quirks and select.select([link], [], [], 0.1)[0]:
        print(take(take(1)[0]).decode())
    if "asks_two_player" in quirks:
        ask("Two Player? (y/n): ")
    if "never_asks_ready" not in quirks:
        answer = ask("Shall we play? " if "own_words" in quirks else "Ready to start game? (y/n): ")
        if answer == "n" and "ignores_no" not in quirks:
            sys.exit()
    if "connects_late" in quirks:
        connect()
    link.sendall(b"0" if "start_as_digit" in quirks else b"" if "empty_start" in quirks else b"\0")


start()
while "spins" in quirks:
    pass
while "floods" in quirks:
    print("\x1b]0;title\x07again")
if "crashes" in quirks:
    os.kill(os.getpid(), 11)
if "expects_a_board_first" in quirks and link.recv(1, socket.MSG_PEEK) != b"\0":
    sys.exit()
while True:
    if "one_read_is_one_packet" in quirks:
        unread = link.recv(1024)
    flag = take(1)
    if not flag and "never_ends" in quirks:
        continue
    if not flag and "ignores_the_close" not in quirks:
        break
    if flag[0] == 0:
        play_board()
        continue
    message = take(flag[0]).decode()
    print(message, end="" if "ends_no_message" in quirks else "\n")
    if "stops_at_first_message" in quirks or message == "server-overloaded":
        break
