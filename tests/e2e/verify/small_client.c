/* A student's Hangman client in C. With LEAVES_LINE_ENDS, it reads guesses with a careless scanf. */
#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

static int server;

static int take(void* bytes, size_t count) {
  return count == 0 || recv(server, bytes, count, MSG_WAITALL) == (ssize_t)count;
}

static char read_guess(const char* tried) {
  for (char line[64];;) {
    printf("Letter to guess: ");
#ifdef LEAVES_LINE_ENDS
    if (scanf("%c", line) == 1) return line[0];
#endif
    if (scanf("%63s", line) != 1) exit(1);
    if (strlen(line) != 1 || !isalpha(line[0])) {
      puts("Error! Please guess one letter.");
    } else if (strchr(tried, tolower(line[0]))) {
      printf("Error! Letter %c has been guessed before, please guess another letter.\n",
             toupper(line[0]));
    } else {
      return (char)tolower(line[0]);
    }
  }
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(argv[2]))};
  inet_pton(AF_INET, argv[1], &address.sin_addr);
  server = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(server, (struct sockaddr*)&address, sizeof address) != 0) return 1;
  printf("Ready to start game? (y/n): ");
  char answer;
  if (scanf(" %c", &answer) != 1 || answer != 'y') return 0;
  send(server, "", 1, 0);
  for (unsigned char flag, counts[2]; take(&flag, 1);) {
    char data[512] = "";
    if (flag != 0) {
      take(data, flag);
      puts(data);
    } else if (take(counts, 2) && take(data, counts[0] + counts[1])) {
      for (int place = 0; place < counts[0]; ++place) printf("%c ", data[place]);
      printf("\nIncorrect Guesses: %s\n\n", data + counts[0]);
      if (strchr(data, '_') && counts[1] < 6) {
        const char guess[2] = {1, read_guess(data)};
        send(server, guess, 2, 0);
      }
    }
  }
}
