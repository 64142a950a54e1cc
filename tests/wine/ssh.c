/* Stands in for ssh.exe, which Wine lacks. It joins its pipes to the loopback port that is its
   last argument, where the test has a real ssh waiting. */
#include <winsock2.h>
#include <stdlib.h>

static SOCKET far_end;

static DWORD WINAPI send_keys(void *unused) {
    char keys[4096];
    DWORD count;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), keys, sizeof keys, &count, NULL) && count > 0)
        send(far_end, keys, count, 0);
    return 0;
}

int main(int argc, char **argv) {
    WSADATA started;
    WSAStartup(MAKEWORD(2, 2), &started);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(argv[argc - 1]))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    far_end = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(far_end, (struct sockaddr *)&address, sizeof address) != 0) return 255;
    CreateThread(NULL, 0, send_keys, NULL, 0, NULL);
    char screen[4096];
    DWORD written;
    for (int count; (count = recv(far_end, screen, sizeof screen, 0)) > 0;)
        WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), screen, count, &written, NULL);
    ExitProcess(0);
}
