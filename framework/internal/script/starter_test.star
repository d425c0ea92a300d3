# The tests of NAME. To run them: gridgame test NAME

def test_a_click_flips_a_square_and_its_neighbours():
    deal(1)
    expect("""
        ...*.
        .....
        *...*
        .**.*
        ****.
    """)
    play("flip 3 3")
    expect("""
        ...*.
        ..*..
        *****
        .*..*
        ****.
    """, state = "PLAYING")
