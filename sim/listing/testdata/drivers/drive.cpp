// Runs each listing on its frame times, and prints what it did. The listings follow.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <deque>
#include <numeric>
#include <thread>
#include <vector>

const double start = 1.2345;
std::vector<void (*)()> listings;
std::vector<double> times;
double now, work;
int frame;
const char *comma;
struct Done {};

void note(int kind, double value) {
  std::printf("%s[%d,%d,%.12g]", comma, frame, kind, value);
  comma = ",";
}

auto fakeNow() { return std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>(std::chrono::duration<double>(now)); }

void fakeSleep(std::chrono::duration<double> time) {
  note(2, now + std::max(time.count(), 0.0) - start);
  if (++frame == int(times.size())) throw Done{};
  now = start + times[frame];
}

template <class Loop> void runFrames() {
  Loop loop{start};
  for (frame = 0; frame < int(times.size()); frame++) loop.frame(start + times[frame]);
}

template <class Loop> void runTimer() {
  try {
    Loop{}.run();
  } catch (Done) {
  }
}

#define REGISTER(run) \
  void update(double dt) { note(0, dt); } \
  void draw(double blend) { note(1, blend); now += work; } \
  void draw() { draw(1); } \
  const bool registered = (listings.push_back(run<Loop>), true);

int main() {
  const char *before = "[[";
  for (int listing, count; std::scanf("%d %lf %d", &listing, &work, &count) == 3; before = "],[") {
    times.resize(count);
    for (double &time : times) time = std::scanf("%lf", &time) == 1 ? time / 1e9 : NAN;
    work /= 1e9, now = start, frame = -1, comma = "";
    std::printf("%s", before);
    listings[listing]();
  }
  std::puts("]]");
}
